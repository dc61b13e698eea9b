package org.sampler.report.page;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sampler.report.experiment.FileNames;
import org.sampler.report.experiment.TextFiles;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Suggestions;

/** The experiments folder. Pages read through here alone, so they can reach nothing outside it. */
record Folder(Path root, String shownAs) {
    private static final int MAX_MEGABYTES = 50;

    String shown(String name) {
        return shownAs.isEmpty() ? name : shownAs + "/" + name;
    }

    Position startOf(String name) {
        return new Position(shown(name), 1, 1);
    }

    /** The names of the files at the top of the folder, sorted. */
    List<String> names() {
        return namesIn(root);
    }

    Optional<String> findText(String name) {
        return Files.exists(resolve(name, startOf(name))) ? Optional.of(text(name, startOf(name))) : Optional.empty();
    }

    /** The file's text without a byte-order mark and with LF endings. {@code at} is where it was asked for. */
    String text(String name, Position at) {
        return TextFiles.read(confined(name, at), shown(name));
    }

    byte[] bytes(String name, Position at) {
        try {
            return Files.readAllBytes(confined(name, at));
        } catch (IOException e) {
            throw unreadable(name, at);
        }
    }

    private Path confined(String name, Position at) {
        Path file = resolve(name, at);
        try {
            if (FileNames.leadsOutside(root, file)) {
                throw new ProblemException(at, "'" + name + "' leads outside " + shownAs + "; copy the file into it");
            }
            if (!Files.isRegularFile(file)) {
                throw new ProblemException(at, "there is no file " + shown(name) + neighbour(file));
            }
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw new ProblemException(
                        at, shown(name) + " is larger than " + MAX_MEGABYTES + " MB; host it elsewhere and link to it");
            }
            return file;
        } catch (IOException e) {
            throw unreadable(name, at);
        }
    }

    private Path resolve(String name, Position at) {
        try {
            return FileNames.resolve(root.toAbsolutePath(), name).normalize();
        } catch (InvalidPathException e) {
            throw new ProblemException(at, "this system cannot name a file '" + name + "'; rename it");
        }
    }

    private String neighbour(Path missing) {
        Path parent = missing.getParent();
        String suggestion = parent != null && Files.isDirectory(parent) && !FileNames.leadsOutside(root, parent)
                ? Suggestions.didYouMean(FileNames.name(missing), namesIn(parent))
                : "";
        return suggestion.isEmpty() ? "; paths start from " + shownAs : suggestion;
    }

    private List<String> namesIn(Path directory) {
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(Files::isRegularFile)
                    .map(FileNames::name)
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw unreadable("", startOf(""));
        }
    }

    private ProblemException unreadable(String name, Position at) {
        return new ProblemException(at, "cannot read " + shown(name) + "; check its permissions");
    }
}

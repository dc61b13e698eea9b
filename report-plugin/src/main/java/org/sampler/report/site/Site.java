package org.sampler.report.site;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.sampler.report.experiment.FileNames;

/**
 * A site on disk, kept folder by folder. Each top-level folder, and the root, has its own {@link Ledger}, so different
 * folders may be updated at once, and a change to one page touches no other.
 *
 * <p>Paths are relative to the root and use {@code /}. No link inside the site is ever followed.
 */
public final class Site {
    /** The name of the root as a folder. It holds the files that are in no other. */
    public static final String ROOT = "";

    private final Path root;
    private final String shownAs;

    /** Messages call the root by the name given. */
    public Site(Path root, String shownAs) {
        this.root = root.toAbsolutePath().normalize();
        this.shownAs = shownAs;
    }

    /** The top-level folder that holds this path. */
    public static String folderOf(String path) {
        return path.substring(0, Math.max(0, path.indexOf('/')));
    }

    /** The path as messages name it. */
    public String shown(String path) {
        return shownAs + "/" + path;
    }

    /**
     * Works out, without changing anything, what would make these the only files of ours in a folder.
     *
     * @throws SiteException when something that we did not write is in the way
     */
    public Update compare(String folder, Map<String, byte[]> wanted) throws IOException {
        for (String path : wanted.keySet()) {
            if (!Ledger.mayList(folder, path)) {
                throw new SiteException(shown(path) + ": a site cannot hold a file of this name; rename its source");
            }
        }
        return new Update(this, folder, wanted);
    }

    /** Refuses at once a site in which one of these files is someone else's, before any work is spent on it. */
    public void requireFree(List<String> paths) throws IOException {
        for (String path : paths) {
            if (Files.exists(locate(path)) && !ledger(folderOf(path)).paths().contains(path)) {
                throw inTheWay(path, "Sampler did not write this file");
            }
        }
    }

    /** The top-level folders, without the root, that hold files of ours. */
    public SortedSet<String> folders() throws IOException {
        var ours = new TreeSet<String>();
        for (Path folder : subfolders()) {
            String name = FileNames.name(folder);
            if (Files.isRegularFile(folder.resolve(Ledger.FILE), NOFOLLOW_LINKS)
                    && !ledger(name).paths().isEmpty()) {
                ours.add(name);
            }
        }
        return ours;
    }

    /** The paths of the files that we wrote in a folder. */
    public SortedSet<String> written(String folder) throws IOException {
        return new TreeSet<>(ledger(folder).paths());
    }

    /** The content of a file, if there is one. */
    public Optional<byte[]> read(String path) throws IOException {
        Path file = locate(path);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        if (!Files.isRegularFile(file)) {
            throw inTheWay(path, "Sampler needs a plain file here");
        }
        return Optional.of(Files.readAllBytes(file));
    }

    /** Removes the unfinished files of runs that were killed. */
    public void removeDrafts() throws IOException {
        for (Path folder : subfolders()) {
            if (Files.isWritable(folder) && AtomicFiles.removeDrafts(folder)) {
                removeIfEmpty(folder);
            }
        }
        if (Files.isDirectory(root)) {
            AtomicFiles.removeDrafts(root);
        }
    }

    Ledger ledger(String folder) throws IOException {
        String path = Ledger.pathIn(folder);
        Optional<byte[]> bytes = read(path).filter(Ledger::isLedger);
        return bytes.isPresent() ? Ledger.parse(bytes.get(), folder, shown(path)) : Ledger.of(Map.of());
    }

    void write(String path, byte[] bytes) throws IOException {
        AtomicFiles.write(locate(path), bytes, FileNames.resolve(root, folderOf(path)));
    }

    /** Removes a file, and the folders that this leaves empty. */
    void remove(String path) throws IOException {
        Path file = locate(path);
        Files.deleteIfExists(file);
        Path folder = file.getParent();
        while (folder != null && !folder.equals(root) && removeIfEmpty(folder)) {
            folder = folder.getParent();
        }
    }

    /** The file at this path, reached through real folders only. */
    Path locate(String path) throws SiteException {
        Path file = root;
        var walked = new StringBuilder();
        for (String name : path.split("/", -1)) {
            if (Files.exists(file) && !Files.isDirectory(file)) {
                throw inTheWay(walked.toString(), "Sampler needs a folder here");
            }
            Path parent = file;
            file = FileNames.resolve(parent, name);
            walked.append(walked.isEmpty() ? "" : "/").append(name);
            if (!parent.equals(file.getParent()) || Files.isSymbolicLink(file)) {
                throw inTheWay(walked.toString(), "this is a link, which could lead out of the site");
            }
        }
        return file;
    }

    SiteException inTheWay(String path, String cause) {
        return new SiteException((path.isEmpty() ? shownAs : shown(path)) + ": " + cause
                + ", so it was left alone; move it away, or choose another folder with -Dsampler.site=FOLDER");
    }

    private List<Path> subfolders() throws IOException {
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(root)) {
            return entries.filter(entry -> Files.isDirectory(entry, NOFOLLOW_LINKS) && Files.isReadable(entry))
                    .toList();
        }
    }

    private static boolean removeIfEmpty(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return true;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            if (entries.findAny().isPresent()) {
                return false;
            }
        }
        return Files.deleteIfExists(folder);
    }
}

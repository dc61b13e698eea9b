package org.sampler.report.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sampler.report.experiment.FileNames;
import org.sampler.syntax.Suggestions;

/** The names in a course: which experiments there are, which were asked for, and which cannot have a page. */
final class Catalog {
    static final String EXTENSION = ".properties";

    // Hidden files are the locks of editors and the resource forks of macOS.
    private static final Pattern EXPERIMENT = Pattern.compile("(?is)[^.].*\\.properties");
    private static final Set<String> RESERVED = Set.of("assets", "index", "index.html", "index.md", "index.sampler");

    private Catalog() {}

    /** The experiments in the folder, of which there must be some. */
    static SortedSet<String> experiments(Settings settings) throws IOException {
        SortedSet<String> names = namesIn(settings.experiments());
        if (names.isEmpty()) {
            throw new CourseException("No experiments: looked for NAME" + EXTENSION + " files in "
                    + settings.experiments()
                    + (Files.isDirectory(settings.experiments()) ? "" : ", which is not a folder")
                    + "; name another folder with -Dsampler.experiments=FOLDER, or start a course with the goal init");
        }
        return names;
    }

    static SortedSet<String> namesIn(Path folder) throws IOException {
        return filesIn(folder).stream().map(Catalog::nameOf).collect(Collectors.toCollection(TreeSet::new));
    }

    /** An experiment's file, whose extension may be in any letter case. */
    static Path file(Settings settings, String name) throws IOException {
        Path usual = FileNames.resolve(settings.experiments(), name + EXTENSION);
        return Files.exists(usual)
                ? usual
                : filesIn(settings.experiments()).stream()
                        .filter(file -> nameOf(file).equals(name))
                        .findFirst()
                        .orElse(usual);
    }

    static Path prose(Settings settings, String name) {
        return FileNames.resolve(settings.experiments(), name + ".md");
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !Files.isDirectory(file)
                            && EXPERIMENT.matcher(file.getFileName().toString()).matches())
                    .sorted()
                    .toList();
        }
    }

    /** Those of the pages that {@code sampler.only} names, by name or by file, or else all. */
    static List<String> select(Settings settings, Collection<String> pages) {
        if (settings.only().isEmpty()) {
            return List.copyOf(pages);
        }
        var chosen = new TreeSet<String>();
        var unknown = new ArrayList<String>();
        for (String given : settings.only()) {
            String typed = Normalizer.normalize(given, Normalizer.Form.NFC);
            String name = pages.contains(typed) ? typed : typed.replaceAll("^.*[/\\\\]|\\.(properties|md)$", "");
            if (pages.contains(name)) {
                chosen.add(name);
            } else {
                unknown.add("sampler.only names '" + typed + "', which is not in "
                        + settings.shown(settings.experiments()) + Suggestions.didYouMean(name, pages));
            }
        }
        if (!unknown.isEmpty()) {
            throw new CourseException(String.join("\n", unknown));
        }
        return pages.stream().filter(chosen::contains).toList();
    }

    static boolean isReserved(String name) {
        return RESERVED.contains(fold(name));
    }

    /** The pages whose folder would clash with another on some file system, each with the reason. */
    static Map<String, String> clashes(Collection<String> pages) {
        var clashes = new TreeMap<String, String>();
        var seen = new HashMap<String, String>();
        for (String name : pages) {
            String twin = seen.put(fold(name), name);
            if (isReserved(name)) {
                clashes.put(name, "the site needs the name '" + name + "' for itself; rename this file");
            } else if (twin != null) {
                String reason = "the pages '" + twin + "' and '" + name
                        + "' would share a folder on Windows and macOS; rename one of them";
                clashes.put(name, reason);
                clashes.put(twin, reason);
            }
        }
        return clashes;
    }

    private static String nameOf(Path file) {
        String name = FileNames.name(file);
        return name.substring(0, name.length() - EXTENSION.length());
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}

package org.sampler.report.course;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A course in a temporary folder, which keeps what is logged. */
public final class TestCourse implements Console {
    /** R's first uniform after {@code set.seed(42)}. */
    public static final String EXPERIMENT = """
            seed = 42
            let.u = runif(1)
            check.u.value = u
            check.u.published = 0.914806
            """;

    private final Path home;
    private final List<String> warnings = new CopyOnWriteArrayList<>();

    public TestCourse(Path home) {
        this.home = home;
    }

    public Settings settings(String... only) {
        return new Settings(home, Path.of("experiments"), Path.of("site"), Path.of("reports"), List.of(only), 2);
    }

    /** Saves a file in the experiments folder. */
    public Path save(String name, String text) throws IOException {
        return Files.writeString(
                Files.createDirectories(home.resolve("experiments")).resolve(name), text);
    }

    Course open(String... only) {
        return new Course(settings(only), this);
    }

    /** The bytes of the site, by path. */
    Map<String, String> site() throws IOException {
        var contents = new TreeMap<String, String>();
        Path site = home.resolve("site");
        try (Stream<Path> files = Files.walk(site)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(site.relativize(file).toString().replace('\\', '/'), Files.readString(file, ISO_8859_1));
            }
        }
        return contents;
    }

    List<String> warnings() {
        return warnings;
    }

    @Override
    public void info(String line) {}

    @Override
    public void warn(String line) {
        warnings.add(line);
    }

    @Override
    public void debug(Throwable fault) {
        throw new AssertionError(fault);
    }
}

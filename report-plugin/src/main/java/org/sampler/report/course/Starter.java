package org.sampler.report.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import freemarker.template.utility.StringUtil;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Turns a folder into a working course, overwriting nothing. */
public final class Starter {
    private static final String EXAMPLE = "coin";

    private final Settings settings;
    private final String version;
    private final Problems problems;
    private final List<String> summary = new ArrayList<>();

    private Starter(Settings settings, Console console, String version) {
        this.settings = settings;
        this.version = version;
        problems = new Problems(settings.shown(settings.base()), console);
    }

    /** Writes what is missing. A new POM names this version of the plugin. */
    public static Result init(Settings settings, Console console, String version) {
        var starter = new Starter(settings, console, version);
        starter.problems.run(starter::writeAll);
        return new Result(starter.summary, starter.problems.lines());
    }

    private void writeAll() throws IOException {
        Path pom = settings.base().resolve("pom.xml");
        if (!create(pom, "pom.xml") && !new String(Files.readAllBytes(pom), UTF_8).contains("sampler-maven-plugin")) {
            summary.add("  For the prefix sampler: to work, add this to its <build><plugins>:");
            summary.add("  <plugin><groupId>org.sampler</groupId><artifactId>sampler-maven-plugin</artifactId><version>"
                    + version + "</version></plugin>");
        }
        create(settings.base().resolve(".gitattributes"), "gitattributes");
        create(settings.base().resolve(".gitignore"), "gitignore");
        Path mvn = Files.createDirectories(settings.base().resolve(".mvn"));
        create(mvn.resolve("jvm.config"), "jvm.config");
        Path prose = settings.experiments().resolve(EXAMPLE + ".md");
        // The example's two files only work together.
        if (Catalog.namesIn(settings.experiments()).isEmpty() && !Files.exists(prose, NOFOLLOW_LINKS)) {
            Files.createDirectories(settings.experiments());
            create(Catalog.file(settings, EXAMPLE), EXAMPLE + Catalog.EXTENSION);
            create(prose, EXAMPLE + ".md");
            create(settings.experiments().resolve("course.conf"), "course.conf");
        } else {
            summary.add("Kept " + settings.shown(settings.experiments()) + " as it is, and added no example");
        }
        summary.add("Next: mvn sampler:report, then open "
                + settings.shown(settings.site().resolve("index.html"))
                + ". Or write with live reload: mvn sampler:preview");
    }

    /** Returns whether the file is new. */
    private boolean create(Path file, String template) throws IOException {
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            summary.add("Kept " + settings.shown(file) + " as it is");
            return false;
        }
        try (InputStream text = Objects.requireNonNull(Starter.class.getResourceAsStream("starter/" + template))) {
            String filled = new String(text.readAllBytes(), UTF_8)
                    .replace("@version@", version)
                    .replace("@experiments@", StringUtil.XMLEnc(settings.shown(settings.experiments())))
                    .replace("@site@", StringUtil.XMLEnc(settings.shown(settings.site())));
            Files.writeString(file, filled, CREATE_NEW);
        }
        summary.add("Wrote " + settings.shown(file));
        return true;
    }
}

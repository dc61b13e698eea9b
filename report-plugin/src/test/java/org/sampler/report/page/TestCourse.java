package org.sampler.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.sampler.report.check.Verifier;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.ExperimentReader;
import org.sampler.report.run.Runner;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** An experiments folder that a test fills and renders. */
final class TestCourse {
    /** The first source's first step, whose numbers R confirms. */
    static final String COINS = """
            title = A step prior on $\\pi$
            seed = 0
            let.prior = function() if (runif(1) < 1/3) runif(1, 0, .5) else runif(1, .5, 1)
            joint.method = rejection
            joint.draw.p = prior()
            joint.draw.heads = rbinom(1, 10, p)
            joint.given = heads == 5
            joint.proposals = 1000
            check.mean.value = mean(joint$p)
            check.mean.published = 0.5416498
            figure.posterior.plot = density(joint$p)
            figure.posterior.caption = The posterior of $\\pi$
            """;

    private final Path folder;
    private final List<String> experiments = new ArrayList<>();

    TestCourse(Path parent) {
        this.folder = parent.resolve("course");
    }

    Path folder() {
        return folder;
    }

    TestCourse with(String file, String text) {
        write(folder, Map.of(file, text.getBytes(UTF_8)));
        String name = file.replaceFirst("\\.properties$", "");
        if (!name.equals(file) && !experiments.contains(name)) {
            experiments.add(name);
        }
        return this;
    }

    Outline outline() {
        return Outline.read(folder, "course", experiments);
    }

    Pages pages() {
        var titles = new TreeMap<String, String>();
        experiments.forEach(name -> titles.put(name, experiment(name).title()));
        return new Pages(outline(), titles);
    }

    Experiment experiment(String name) {
        return ExperimentReader.read(folder.resolve(name + ".properties"), "course/" + name + ".properties");
    }

    Page page(String name) {
        if (!experiments.contains(name)) {
            return pages().plain(name);
        }
        pages().check(experiment(name));
        return pages().experiment(new Verifier(1).verify(new Runner(1, line -> {}).run(experiment(name))));
    }

    /** A plain page with this prose. */
    Page notes(String prose) {
        return with("notes.md", prose).page("notes");
    }

    /** The page of {@link #COINS} with this prose. */
    Page coins(String prose) {
        return with("coins.properties", COINS).with("coins.md", prose).page("coins");
    }

    void publish(Path site) {
        List<Page> rendered = outline().order().stream().map(this::page).toList();
        rendered.forEach(page -> write(site, page.files()));
        write(site, pages().index(rendered.stream().map(Page::summary).toList()).files());
        write(site, pages().assets());
    }

    static String html(Page page) {
        return file(page, "index.html");
    }

    static String markdown(Page page) {
        return file(page, "index.md");
    }

    static String file(Page page, String name) {
        String folder =
                page.summary().name().equals("index") ? "" : page.summary().name() + "/";
        return new String(page.files().get(folder + name), UTF_8);
    }

    /** The problems that this throws, one a line. */
    static String problems(ThrowingCallable rendering) {
        ProblemException thrown = catchThrowableOfType(ProblemException.class, rendering);
        return thrown == null
                ? "no problem"
                : thrown.problems().stream().map(Problem::render).collect(Collectors.joining("\n"));
    }

    private static void write(Path root, Map<String, byte[]> files) {
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = root.resolve(file.getKey()).normalize();
                Files.createDirectories(path.getParent());
                Files.write(path, file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

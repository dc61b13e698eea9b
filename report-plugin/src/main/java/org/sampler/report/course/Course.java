package org.sampler.report.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.sampler.report.course.Build.Mode;
import org.sampler.report.page.Pages;
import org.sampler.report.run.Workers;
import org.sampler.report.seed.Finding;
import org.sampler.report.seed.SeedSearch;

/** A folder of experiments, and what each goal does with it. Whatever goes wrong comes back in the {@link Result}. */
public final class Course {
    private final Settings settings;
    private final Console console;
    private final Jobs previewed;

    public Course(Settings settings, Console console) {
        this.settings = settings;
        this.console = console;
        previewed = new Jobs(settings, console);
    }

    /** Runs and checks the experiments. */
    public Result verify() {
        return build(Mode.VERIFY);
    }

    /** Runs and checks the experiments, and writes the site. */
    public Result report() {
        return build(Mode.WRITE);
    }

    /** Runs and checks the experiments, and compares the site with what {@link #report} would write. */
    public Result checkSite() {
        return build(Mode.COMPARE);
    }

    /** Refuses a course that has no experiments, or a site folder that is not ours to write and serve. */
    public void requireSite() throws IOException {
        Catalog.experiments(settings);
        Publisher.comparing(settings, console).open();
    }

    /** Writes the site, and prepares to {@link #refresh} it quickly. */
    public Result preview() {
        var build = new Build(settings, console, Mode.PREVIEW, previewed);
        Result result = build.run();
        build.warmUp();
        return result;
    }

    /** Writes the site, redoing only the work that these files have undone since the last refresh. */
    public Result refresh(Collection<Path> changed) {
        previewed.forget(changed);
        return new Build(settings, console, Mode.PREVIEW, previewed).run();
    }

    /** Searches each experiment for the seeds, habitual or in this range, that give its published numbers. */
    public Result findSeed(long from, long to) {
        var problems = new Problems(settings.shown(settings.experiments()), console);
        var found = new ArrayList<String>();
        var clueless = new ArrayList<String>();
        List<String> names = problems.attempt(() -> Catalog.select(settings, Catalog.experiments(settings)))
                .orElse(List.of());
        for (String name : names) {
            problems.run(() -> {
                Path file = Catalog.file(settings, name);
                Finding finding =
                        new SeedSearch(settings.threads(), console::info).search(file, settings.shown(file), from, to);
                switch (finding.kind()) {
                    case FOUND -> found.addAll(finding.lines());
                    case NOT_FOUND -> problems.add(String.join("\n", finding.lines()));
                    case NO_CLUES -> clueless.addAll(finding.lines());
                }
            });
        }
        // A course may well hold some experiments that reproduce nothing.
        if (clueless.size() == names.size()) {
            clueless.forEach(problems::add);
        }
        return new Result(found, problems.lines());
    }

    private Result build(Mode mode) {
        if (mode != Mode.VERIFY) {
            // Loading the page libraries takes longer than most experiments do.
            Workers.daemon(Pages::warmUp).start();
        }
        return new Build(settings, console, mode, new Jobs(settings, console)).run();
    }
}

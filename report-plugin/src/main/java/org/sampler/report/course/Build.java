package org.sampler.report.course;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sampler.report.check.Outcome;
import org.sampler.report.page.Outline;
import org.sampler.report.page.Page;
import org.sampler.report.page.Pages;
import org.sampler.report.page.Summary;
import org.sampler.report.run.Workers;
import org.sampler.report.site.Site;

/** One pass over a course. Everything is checked before anything runs, and no failure stops another page. */
final class Build {
    /** What becomes of the pages. */
    enum Mode {
        VERIFY,
        COMPARE,
        WRITE,
        PREVIEW
    }

    private final Settings settings;
    private final Mode mode;
    private final Jobs jobs;
    private final Publisher publisher;
    private final Problems problems;
    /** Every page, in the course's order. */
    private final Map<String, Job> course = new LinkedHashMap<>();

    private List<Job> selected = List.of();
    private @Nullable Pages renderer;

    Build(Settings settings, Console console, Mode mode, Jobs jobs) {
        this.settings = settings;
        this.mode = mode;
        this.jobs = jobs;
        publisher =
                mode == Mode.COMPARE ? Publisher.comparing(settings, console) : Publisher.writing(settings, console);
        problems = new Problems(settings.shown(settings.experiments()), console);
    }

    Result run() {
        problems.run(this::build);
        var found = new LinkedHashSet<>(problems.lines());
        selected.forEach(job -> found.addAll(job.problems()));
        found.addAll(publisher.problems());
        return new Result(summary(), List.copyOf(found), !publisher.problems().isEmpty());
    }

    private void build() throws IOException {
        Set<String> experiments = Catalog.experiments(settings);
        Outline outline = null;
        if (mode != Mode.VERIFY) {
            publisher.open();
            if (!settings.only().isEmpty()) {
                // Even a page whose source is gone keeps its place until the whole course is built.
                publisher.pages().stream()
                        .filter(name -> !Files.exists(Catalog.prose(settings, name)))
                        .forEach(experiments::add);
            }
            outline = problems.attempt(() -> outline(experiments)).orElse(null);
        }
        var names = new LinkedHashSet<>(outline == null ? List.of() : outline.order());
        names.addAll(experiments);
        for (String name : names) {
            course.put(name, jobs.get(name, experiments.contains(name)));
        }
        selected = Catalog.select(settings, names).stream().map(course::get).toList();

        // A page shows the titles of its neighbours, selected or not.
        inParallel(outline == null ? selected : List.copyOf(course.values()), Job::read);
        Pages pages = outline == null ? null : pages(outline);
        renderer = pages;
        Map<String, String> clashes = Catalog.clashes(names);
        inParallel(selected, job -> job.prepare(pages, clashes.get(job.name())));

        if (pages != null && settings.only().isEmpty()) {
            problems.run(() -> publisher.keepOnly(names));
        }
        inParallel(selected, job -> job.finish(pages, publisher, mode == Mode.PREVIEW));
        for (Job job : selected) {
            // It may have failed only for the memory that another was using.
            if (selected.size() > 1 && settings.threads() > 1 && job.retryIfOutOfMemory()) {
                job.finish(pages, publisher, false);
            }
        }
        if (pages != null) {
            problems.run(() -> publisher.put(Publisher.ASSETS, pages.assets()));
            publishIndex(pages);
        }
    }

    /** Renders the finished pages again in the background, so that the JIT has compiled all that a save will need. */
    void warmUp() {
        Pages pages = renderer;
        if (pages != null) {
            List<Outcome> outcomes = selected.stream()
                    .filter(job -> job.page().isPresent())
                    .flatMap(job -> job.keptOutcome().stream())
                    .toList();
            Workers.daemon(new WarmUp(pages, outcomes)).start();
        }
    }

    private void inParallel(List<Job> pages, Consumer<Job> work) {
        Workers.whileTrue(pages.size(), settings.threads(), page -> {
            work.accept(pages.get(page));
            return true;
        });
    }

    private Outline outline(Collection<String> experiments) {
        List<String> named =
                experiments.stream().filter(name -> !Catalog.isReserved(name)).toList();
        return Outline.read(settings.experiments(), settings.shown(settings.experiments()), named);
    }

    private @Nullable Pages pages(Outline outline) {
        var titles = new TreeMap<String, String>();
        for (Job job : course.values()) {
            if (job.isExperiment()) {
                job.title()
                        .or(() -> publisher.stored(job.name()).map(Summary::title))
                        .ifPresent(title -> titles.put(job.name(), title));
            }
        }
        jobs.arrange(outline.order(), titles);
        return problems.attempt(() -> new Pages(outline, titles)).orElse(null);
    }

    /** A page that was left out, or that failed, keeps the entry that its folder on disk gives it. */
    private void publishIndex(Pages pages) {
        var rendered = new ArrayList<Page>();
        var summaries = new ArrayList<Summary>();
        for (Job job : course.values()) {
            Optional<Page> page = job.page();
            page.ifPresent(rendered::add);
            page.map(Page::summary).or(() -> publisher.stored(job.name())).ifPresent(summaries::add);
        }
        problems.run(() -> {
            Page index = pages.index(summaries);
            rendered.add(index);
            publisher.put(Site.ROOT, index.files());
        });
        problems.addAll(Pages.brokenLinks(rendered, summaries));
    }

    private List<String> summary() {
        List<Job> shown =
                selected.stream().filter(job -> !job.status().isEmpty()).toList();
        int width = shown.stream().mapToInt(job -> job.name().length()).max().orElse(0);
        var lines = new ArrayList<String>();
        shown.forEach(
                job -> lines.add(job.name() + " ".repeat(width + 2 - job.name().length()) + job.status()));
        if (mode != Mode.VERIFY && !selected.isEmpty()) {
            lines.add(publisher.summary());
        }
        return lines;
    }
}

package org.sampler.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.sampler.report.check.Outcome;
import org.sampler.report.experiment.Experiment;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/**
 * Renders the pages of one course, on any number of threads. An author's mistakes are thrown as {@link
 * ProblemException}.
 *
 * <p>Of the other pages, a page depends only on their names and on the titles of its two neighbours.
 */
public final class Pages {
    private final Outline outline;
    private final Folder folder;
    private final Map<String, String> titles;
    private final String courseTitle;
    private final Layout layout;

    /** Takes the title of each experiment, by its name. */
    public Pages(Outline outline, Map<String, String> titles) {
        this.outline = outline;
        this.folder = outline.folder();
        this.titles = new HashMap<>(titles);
        this.courseTitle = outline.settings().text("title").orElseGet(() -> writtenTitle(Outline.HOME, "Experiments"));
        this.layout = new Layout(outline, courseTitle, this::title);
    }

    /** Loads the libraries, which takes longer than rendering a page, so that it can overlap with other work. */
    public static void warmUp() {
        Layout.standard();
        Document.warmUp();
    }

    /** Finds the mistakes in an experiment's prose that do not depend on its results. */
    public void check(Experiment experiment) {
        var draft = new Draft(experiment.name(), outline);
        try {
            prose(experiment.name())
                    .ifPresent(prose -> new Templates(draft)
                            .run(prose, Macros.of(experiment, new Rehearsal(experiment), draft.fragments())));
        } catch (Rehearsal.Over e) {
            draft.failOnProblems();
        }
    }

    public Page experiment(Outcome outcome) {
        Experiment experiment = outcome.run().experiment();
        var draft = new Draft(experiment.name(), outline);
        String source = new ExperimentPage(outcome, draft).source(prose(experiment.name()));
        return render(draft, source, experiment.title(), experiment.description(), outcome);
    }

    /** One of {@link Outline#plainPages}. */
    public Page plain(String name) {
        var draft = new Draft(name, outline);
        String file = outline.proseFile(name);
        var prose = new Prose(folder.shown(file), folder.text(file, folder.startOf(file)));
        Titled titled = Titled.of(
                new Templates(draft).run(prose, Map.of()), draft.fragments().label(name));
        return render(draft, titled.heading("", draft.fragments()) + titled.body(), title(name), "", null);
    }

    /** The home page. A page with no summary is listed as not built. */
    public Page index(List<Summary> summaries) {
        var draft = new Draft(Outline.HOME, outline);
        String contents = Contents.of(outline.order(), byName(summaries), draft);
        var placed = new AtomicBoolean();
        Object macro = Arguments.macro("<@contents/>", List.of(), given -> placed.getAndSet(true) ? "" : contents);
        String written = prose(Outline.HOME)
                .map(prose -> new Templates(draft).run(prose, Map.of("contents", macro)))
                .orElse("");
        Titled titled = Titled.of(written, draft.fragments().label(courseTitle));
        String description = outline.settings().text("description").orElse("");
        String source = titled.heading(description, draft.fragments()) + titled.body() + (placed.get() ? "" : contents);
        return render(draft, source, courseTitle, description, null);
    }

    /** The files under {@code assets/}. */
    public SortedMap<String, byte[]> assets() {
        SortedMap<String, byte[]> files = Assets.shared();
        folder.findText(Layout.STYLE).ifPresent(css -> files.put("assets/" + Layout.STYLE, css.getBytes(UTF_8)));
        return files;
    }

    /** The links of these pages to anchors that other pages lack. A page that was never built has its own error. */
    public static List<Problem> brokenLinks(Collection<Page> rendered, Collection<Summary> all) {
        Map<String, Summary> summaries = byName(all);
        rendered.forEach(page -> summaries.put(page.summary().name(), page.summary()));
        return rendered.stream()
                .flatMap(page -> page.links().stream())
                .flatMap(
                        link -> Optional.ofNullable(summaries.get(link.page()))
                                .flatMap(target -> link.brokenAmong(target.anchors()))
                                .stream())
                .toList();
    }

    private Page render(Draft draft, String source, String title, String description, @Nullable Outcome outcome) {
        try {
            var document = new Document(source + layout.footer(draft), draft);

            var summary = new Summary(
                    draft.name(), title, description, outcome == null ? null : outcome.verdict(), draft.anchors());

            draft.addFile("index.md", document.markdown(), draft.start());
            draft.addFile("index.html", layout.html(document, summary, draft), draft.start());
            if (outline.has(draft.name())) {
                draft.addFile(Summary.FILE, ResultsJson.write(summary, outcome), draft.start());
            }
            return draft.finish(summary);
        } catch (StackOverflowError e) {
            throw Templates.tooDeep(draft.start());
        }
    }

    private Optional<Prose> prose(String page) {
        return Prose.find(folder, outline.proseFile(page));
    }

    private String title(String page) {
        return outline.isPlain(page) ? writtenTitle(page, page) : titles.getOrDefault(page, page);
    }

    private String writtenTitle(String page, String otherwise) {
        try {
            return prose(page)
                    .map(prose -> Titled.of(prose.text(), otherwise).title())
                    .orElse(otherwise);
        } catch (ProblemException unreadable) {
            // That page reports it, and must not take its neighbours down with it.
            return otherwise;
        }
    }

    private static Map<String, Summary> byName(Collection<Summary> summaries) {
        Map<String, Summary> byName = new HashMap<>();
        summaries.forEach(summary -> byName.put(summary.name(), summary));
        return byName;
    }
}

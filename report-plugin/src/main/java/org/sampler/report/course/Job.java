package org.sampler.report.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sampler.report.check.JUnitReport;
import org.sampler.report.check.Outcome;
import org.sampler.report.check.Verdict;
import org.sampler.report.check.Verifier;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.ExperimentReader;
import org.sampler.report.experiment.FileNames;
import org.sampler.report.experiment.Statement;
import org.sampler.report.figure.Figures;
import org.sampler.report.figure.Phrases;
import org.sampler.report.page.Page;
import org.sampler.report.page.Pages;
import org.sampler.report.run.Run;
import org.sampler.report.run.Runner;
import org.sampler.report.site.AtomicFiles;
import org.sampler.syntax.Problem;

/**
 * One page on its way through the stages. A stage that is done is not done again, which is how a preview reruns only
 * what changed. Only one thread has a job at a time.
 */
final class Job {
    private final String name;
    private final Path source;
    private final boolean isExperiment;
    private final Settings settings;
    private final Console console;

    private final Problems reading;
    private Problems running;
    private Problems rendering;
    private @Nullable Experiment experiment;
    private @Nullable SoftReference<Outcome> kept;
    private List<Problem> mismatches = List.of();
    private String verdict = "";
    /** Without its files, which are dropped once written. */
    private @Nullable Page page;

    private boolean prepared;
    private boolean finished;

    Job(String name, boolean isExperiment, Settings settings, Console console) throws IOException {
        this.name = name;
        this.isExperiment = isExperiment;
        this.settings = settings;
        this.console = console;
        source = isExperiment ? Catalog.file(settings, name) : Catalog.prose(settings, name);
        reading = newProblems();
        running = newProblems();
        rendering = newProblems();
    }

    void read() {
        if (isExperiment && experiment == null && reading.isEmpty()) {
            experiment = reading.attempt(() -> ExperimentReader.read(source, settings.shown(source)))
                    .orElse(null);
        }
    }

    /** Finds the mistakes in figures and prose that need no run. */
    void prepare(@Nullable Pages pages, @Nullable String clash) {
        if (prepared) {
            return;
        }
        prepared = true;
        Experiment read = experiment;
        if (clash != null) {
            rendering.add(settings.shown(source) + ": " + clash);
        }
        if (read != null) {
            rendering.attempt(() -> Figures.check(read)).ifPresent(rendering::addAll);
            if (pages != null && clash == null) {
                rendering.run(() -> pages.check(read));
            }
        }
    }

    /**
     * Runs, checks, renders and publishes. The draws are dropped afterwards, so memory does not grow with the course.
     *
     * @param keepDraws whether to hold on to them, for as long as there is memory to spare
     */
    void finish(@Nullable Pages pages, Publisher publisher, boolean keepDraws) {
        if (finished) {
            return;
        }
        finished = true;
        Experiment read = experiment;
        Outcome outcome = read != null && errors().isEmpty() ? outcomeOf(read, keepDraws) : null;
        if (pages != null && errors().isEmpty()) {
            rendering.run(() -> publish(outcome == null ? pages.plain(name) : pages.experiment(outcome), publisher));
        }
        if (isExperiment) {
            rendering.run(() -> writeReport(outcome));
        }
    }

    /** The outcome that a preview holds on to, while memory lasts. */
    Optional<Outcome> keptOutcome() {
        return Optional.ofNullable(kept).map(SoftReference::get);
    }

    /** Asks for the page again, from the same draws. */
    void renderAgain() {
        prepared = false;
        finished = false;
        page = null;
        rendering = newProblems();
    }

    /** Clears a shortage of memory, if there was one, for another try. */
    boolean retryIfOutOfMemory() {
        if (!running.ranOutOfMemory() && !rendering.ranOutOfMemory()) {
            return false;
        }
        running = newProblems();
        renderAgain();
        prepared = true;
        return true;
    }

    /** Whether a change to this file calls for reading and running again. */
    boolean dependsOn(Path file) {
        if (experiment == null) {
            // One that could not be read may have lacked just this file.
            return isExperiment;
        }
        return file.equals(source)
                || experiment.statements().stream()
                        .anyMatch(statement -> statement instanceof Statement.Data data
                                && FileNames.resolve(settings.experiments(), data.file())
                                        .equals(file));
    }

    String name() {
        return name;
    }

    boolean isExperiment() {
        return isExperiment;
    }

    Optional<String> title() {
        return Optional.ofNullable(experiment).map(Experiment::title);
    }

    Optional<Page> page() {
        return Optional.ofNullable(page);
    }

    List<String> problems() {
        return Stream.concat(mismatches.stream().map(Problem::render), stages().flatMap(p -> p.lines().stream()))
                .toList();
    }

    String status() {
        return errors().isEmpty()
                ? verdict
                : "FAILED, " + Phrases.count(problems().size(), "problem");
    }

    private @Nullable Outcome outcomeOf(Experiment read, boolean keepDraws) {
        Optional<Outcome> earlier = keptOutcome();
        if (earlier.isPresent()) {
            return earlier.get();
        }
        return running.attempt(() -> {
                    Run run = new Runner(settings.threads(), console::info).run(read);
                    run.warnings().forEach(warning -> console.warn(warning.render()));
                    Outcome outcome = new Verifier(settings.threads(), console::info).verify(run);
                    mismatches = outcome.mismatches();
                    verdict = describe(outcome);
                    kept = keepDraws ? new SoftReference<>(outcome) : null;
                    return outcome;
                })
                .orElse(null);
    }

    private static String describe(Outcome outcome) {
        String word = outcome.verdict().word();
        String checks = Phrases.count(outcome.checks().size(), "check");
        if (outcome.verdict() == Verdict.MISMATCH) {
            return word.toUpperCase(Locale.ROOT) + " in " + outcome.failedChecks() + " of " + checks;
        }
        long numbers = outcome.numbersCompared();
        return outcome.checks().isEmpty() ? word : word + ", " + Phrases.count(numbers, "number") + " in " + checks;
    }

    private void publish(Page rendered, Publisher publisher) throws IOException {
        publisher.put(name, rendered.files());
        page = new Page(rendered.summary(), Collections.emptySortedMap(), rendered.links());
    }

    private void writeReport(@Nullable Outcome outcome) throws IOException {
        String xml = outcome != null && errors().isEmpty() ? JUnitReport.of(outcome) : JUnitReport.of(name, errors());
        AtomicFiles.write(FileNames.resolve(settings.reports(), "TEST-" + name + ".xml"), xml.getBytes(UTF_8));
    }

    private List<Problem> errors() {
        return stages().flatMap(stage -> stage.all().stream()).toList();
    }

    private Stream<Problems> stages() {
        return Stream.of(reading, running, rendering);
    }

    private Problems newProblems() {
        return new Problems(settings.shown(source), console);
    }
}

package org.sampler.report.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.sampler.report.experiment.Check;
import org.sampler.report.run.Run;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** Makes the checks of a run. */
public final class Verifier {
    private final int threads;
    private final Consumer<String> log;

    public Verifier(int threads) {
        this(threads, line -> {});
    }

    /** The log hears how long runs over further seeds are getting on. */
    public Verifier(int threads, Consumer<String> log) {
        this.threads = threads;
        this.log = log;
    }

    /** Gives the outcome, mismatches included, or throws the problems of checks that could not be made. */
    public Outcome verify(Run run) {
        FurtherSeeds further = new FurtherSeeds(run.experiment(), threads, log);
        List<CheckResult> results = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (Check check : run.experiment().checks()) {
            try {
                Sides sides = new Sides(check, run.environment());
                results.add(
                        check.seeds() == null
                                ? sides.result()
                                : Plausibility.judge(
                                        check, sides, further.values(check, check.furtherSeeds(run.environment()))));
            } catch (ProblemException e) {
                problems.addAll(e.problems());
            }
        }
        if (!problems.isEmpty() || !measured(results)) {
            problems.addAll(0, run.barrenSteps());
        }
        if (!problems.isEmpty()) {
            throw new ProblemException(problems);
        }
        List<Check> failed = results.stream()
                .filter(result ->
                        result.verdict() == Verdict.MISMATCH && result.check().seeds() == null)
                .map(CheckResult::check)
                .toList();
        return new Outcome(run, List.copyOf(results), failed.isEmpty() ? Map.of() : Diagnosis.of(run, failed, threads));
    }

    /** Whether there are checks and all have their numbers, as a count has even when nothing was accepted. */
    private static boolean measured(List<CheckResult> results) {
        return !results.isEmpty()
                && results.stream()
                        .flatMap(result -> result.numbers().stream())
                        .noneMatch(number -> Double.isNaN(number.value()));
    }
}

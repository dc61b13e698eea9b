package org.sampler.report.check;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.report.experiment.Check;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.run.Pace;
import org.sampler.report.run.Replay;
import org.sampler.report.run.Workers;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** Runs what a check needs under seeds other than those written. */
final class FurtherSeeds {
    /** Run i adds i times this to each seed, so that no two runs of an experiment with seeds 1 and 2 share one. */
    private static final int STRIDE = 1_000_003;

    private static final long MOST_VALUES = 10_000_000;

    private final Experiment experiment;
    private final int threads;
    private final Consumer<String> log;
    private @Nullable Replay replay;

    FurtherSeeds(Experiment experiment, int threads, Consumer<String> log) {
        this.experiment = experiment;
        this.threads = threads;
        this.log = log;
    }

    boolean change(Check check) {
        return replay().varies(List.of(check.value()));
    }

    /** The check's value in each of some further runs. */
    double[][] values(Check check, int runs) {
        if (!change(check)) {
            throw new ProblemException(
                    check.at(),
                    "check '" + check.name() + "' has the same value under every seed; remove its 'seeds' key");
        }
        if (check.claim() instanceof Check.Published published
                && (long) runs * published.numbers().size() > MOST_VALUES) {
            throw new ProblemException(
                    check.at(),
                    "'seeds' times the numbers checked may be at most " + MOST_VALUES + "; use fewer of either");
        }
        Replay.Pass pass = replay().passFor(List.of(check.value()));
        double[][] values = new double[runs][];
        Pace pace = new Pace();
        Workers.whileTrue(runs, threads, run -> {
            values[run] = value(check, pass, run + 1);
            if (pace.isDue()) {
                log.accept(experiment.name() + ", check " + check.name() + ": " + run + " of " + runs + " seeds, "
                        + pace.timeLeft(run, runs));
            }
            return true;
        });
        return values;
    }

    private double[] value(Check check, Replay.Pass pass, int run) {
        try {
            Environment names = pass.run(seed -> seed + run * STRIDE, experiment.sampleKind());
            return new Evaluator(null).vector(check.value(), names).toArray();
        } catch (ProblemException e) {
            Problem problem = e.problems().get(0);
            throw new ProblemException(
                    problem.at(),
                    problem.message() + " (for check '" + check.name() + "', with " + run * STRIDE
                            + " added to the seed)");
        }
    }

    private Replay replay() {
        if (replay == null) {
            replay = new Replay(experiment, seed -> true);
        }
        return replay;
    }
}

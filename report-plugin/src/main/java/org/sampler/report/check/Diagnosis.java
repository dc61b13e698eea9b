package org.sampler.report.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.sampler.expression.Environment;
import org.sampler.math.Decimals;
import org.sampler.report.experiment.Check;
import org.sampler.report.run.Dependencies;
import org.sampler.report.run.Run;
import org.sampler.report.run.Runner;
import org.sampler.report.run.Workers;
import org.sampler.stats.Summaries;
import org.sampler.syntax.ProblemException;

/** Looks for what lies behind a mismatch, for a bounded time. */
final class Diagnosis {
    private static final int SECONDS_EACH = 5;
    private static final int MOST_CHECKS = 5;
    private static final int SEEDS = 30;
    private static final double NOISE_DEVIATIONS = 5;

    private final Run run;
    private final Map<String, List<String>> clues = new HashMap<>();

    private Diagnosis(Run run) {
        this.run = run;
    }

    /** Sentences by check name. */
    static Map<String, List<String>> of(Run run, List<Check> failed, int threads) {
        Diagnosis diagnosis = new Diagnosis(run);
        // Once the stream is out of step every later check fails, so the earliest failure is the one to explain.
        Dependencies dependencies = new Dependencies(run.experiment());
        Check first = failed.stream()
                .filter(check -> dependencies.lastDraw(check.expressions()) >= 0)
                .min(Comparator.comparingInt(check -> dependencies.lastDraw(check.expressions())))
                .orElse(failed.get(0));
        if (!inTime(() -> diagnosis.tryVariants(first, dependencies))) {
            diagnosis.add(first, "The experiment is too slow to try every other order of drawing.");
        }
        FurtherSeeds further = new FurtherSeeds(run.experiment(), threads, line -> {});
        if (!inTime(
                () -> failed.stream().limit(MOST_CHECKS).forEach(check -> diagnosis.measureNoise(check, further)))) {
            diagnosis.add(first, "The experiment is too slow to measure all its Monte Carlo noise.");
        }
        return diagnosis.clues();
    }

    private void tryVariants(Check failed, Dependencies dependencies) {
        List<Variant> variants = Variant.of(run.experiment(), dependencies, failed);
        for (Variant variant : variants) {
            try {
                Environment names =
                        new Runner(1, line -> {}).run(variant.experiment()).environment();
                if (new Sides(failed, names).pass()) {
                    boolean all = run.experiment().checks().stream()
                            .allMatch(check -> check.seeds() != null || new Sides(check, names).pass());
                    add(failed, (all ? "Every check" : "This check") + " would match " + variant.change() + ".");
                    return;
                }
            } catch (ProblemException cannotRun) {
                // A variant that cannot run is not what the author ran.
            }
        }
        if (!variants.isEmpty()) {
            List<String> tried = variants.stream().map(Variant::kind).distinct().toList();
            add(failed, "Changing " + String.join(" or ", tried) + " does not help.");
        }
    }

    private void measureNoise(Check check, FurtherSeeds further) {
        if (!further.change(check)) {
            add(check, "No random draw goes into this value, so the formula differs or the number was miscopied.");
            return;
        }
        try {
            noise(new Sides(check, run.environment()), further.values(check, SEEDS))
                    .ifPresent(clue -> add(check, clue));
        } catch (ProblemException e) {
            add(check, "Its noise could not be measured: " + e.getMessage());
        }
    }

    private static Optional<String> noise(Sides sides, double[][] runs) {
        if (Arrays.stream(runs).noneMatch(other -> other.length == sides.wantedCount())) {
            return Optional.empty();
        }
        double furthest = -1;
        double scatter = 0;
        boolean slight = true;
        for (int i = 0; i < Math.min(sides.wantedCount(), sides.computed().length); i++) {
            int number = i;
            double[] values = Arrays.stream(runs)
                    .filter(other -> number < other.length && Double.isFinite(other[number]))
                    .mapToDouble(other -> other[number])
                    .toArray();
            if (!sides.agrees(i) && values.length > 1) {
                double sd = Summaries.sd(values);
                double off = Math.abs(sides.wanted(i) - Summaries.mean(values));
                double deviations = off == 0 ? 0 : off / sd;
                slight &= Math.abs(sides.wanted(i) - sides.computed()[i]) < sd / 1000;
                if (deviations > furthest) {
                    furthest = deviations;
                    scatter = sd;
                }
            }
        }
        if (furthest < 0) {
            return Optional.empty();
        }
        String noise =
                "Monte Carlo noise (standard deviation " + Decimals.format(scatter, 2) + " over " + SEEDS + " seeds)";
        if (furthest > NOISE_DEVIATIONS) {
            return Optional.of("The difference is far larger than " + noise + ", so probably the model differs.");
        }
        return Optional.of(
                slight
                        ? "The difference is far smaller than " + noise
                                + ", so probably a digit was miscopied or rounded."
                        : "The difference is the size of " + noise
                                + ", so probably the seed or the order of draws differs; try sampler:find-seed.");
    }

    private synchronized void add(Check check, String clue) {
        List<String> sentences = new ArrayList<>(clues.getOrDefault(check.name(), List.of()));
        sentences.add(clue);
        clues.put(check.name(), List.copyOf(sentences));
    }

    private synchronized Map<String, List<String>> clues() {
        return Map.copyOf(clues);
    }

    private static boolean inTime(Runnable work) {
        FutureTask<Boolean> task = new FutureTask<>(work, true);
        Workers.daemon(task).start();
        try {
            return task.get(SECONDS_EACH, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof OutOfMemoryError) {
                return false;
            }
            throw new IllegalStateException(e.getCause());
        } finally {
            task.cancel(true);
        }
    }
}

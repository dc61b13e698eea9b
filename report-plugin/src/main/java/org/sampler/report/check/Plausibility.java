package org.sampler.report.check;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.sampler.report.experiment.Check;
import org.sampler.report.experiment.PrintedNumber;
import org.sampler.stats.Quantiles;
import org.sampler.stats.Summaries;
import org.sampler.syntax.ProblemException;

/**
 * A Monte Carlo rank test (Barnard, 1963) of published numbers against their values under further seeds.
 *
 * <p>If the publication ran this model, its numbers are one more run among ours, equally likely to take any rank by
 * how extreme they are. Failing only the most extreme 1% is therefore wrong at most 1% of the time, however many
 * numbers there are and however they depend on each other.
 */
final class Plausibility {
    private static final int RUNS_PER_ALARM = Check.FEWEST_SEEDS + 1;

    private Plausibility() {}

    /** How far out a run's furthest number lies: by its rank from the nearer end, then by its distance. */
    private record Extremity(int depth, double distance, int number) {
        static final Comparator<Extremity> ORDER =
                Comparator.comparingInt((Extremity e) -> -e.depth()).thenComparingDouble(Extremity::distance);
    }

    static CheckResult judge(Check check, Sides own, double[][] runs) {
        List<PrintedNumber> printed = ((Check.Published) check.claim()).numbers();
        if (own.computed().length != printed.size()) {
            return own.result();
        }
        requireComparable(check, runs, printed.size());
        List<Spread> spreads = IntStream.range(0, printed.size())
                .mapToObj(i -> new Spread(
                        printed.get(i).value(),
                        Arrays.stream(runs).mapToDouble(run -> run[i]).toArray()))
                .toList();
        int outlier = outlier(printed, spreads);
        List<Comparison> numbers = IntStream.range(0, printed.size())
                .mapToObj(i -> new Comparison(
                        printed.get(i).text(), own.comparison(i).computed(), own.computed()[i], i != outlier))
                .toList();
        String rule = "among " + runs.length + " further seeds, with at most 1% false alarms";
        if (outlier < 0) {
            return new CheckResult(check, Verdict.CONSISTENT, numbers.size(), numbers, rule, spreads, List.of());
        }
        double[] middle = Quantiles.of(spreads.get(outlier).values(), 0.025, 0.975);
        String explanation = "The published " + printed.get(outlier).text() + " is not plausible: under " + runs.length
                + " further seeds, 95% of the computed values lie between "
                + printed.get(outlier).print(middle[0]) + " and "
                + printed.get(outlier).print(middle[1]) + ". Probably the model differs.";
        return new CheckResult(check, Verdict.MISMATCH, numbers.size(), numbers, rule, spreads, List.of(explanation));
    }

    private static void requireComparable(Check check, double[][] runs, int count) {
        if (!Arrays.stream(runs)
                .allMatch(run -> run.length == count && Arrays.stream(run).allMatch(Double::isFinite))) {
            throw new ProblemException(
                    check.value().at(),
                    "under some seeds this is not " + count + " finite " + (count == 1 ? "number" : "numbers")
                            + ", so 'seeds' cannot judge it; check a value that every run gives");
        }
    }

    /** The number that makes the publication implausible, or -1. */
    private static int outlier(List<PrintedNumber> printed, List<Spread> spreads) {
        int runs = spreads.get(0).values().length + 1;
        Extremity[] furthest = new Extremity[runs];
        Arrays.fill(furthest, new Extremity(Integer.MAX_VALUE, 0, 0));
        for (int number = 0; number < printed.size(); number++) {
            PrintedNumber published = printed.get(number);
            if (!Double.isFinite(published.value())) {
                return number;
            }
            // Run 0 is the publication. The others are rounded as it was, or rounding alone could set it apart.
            double[] pooled = DoubleStream.concat(
                            DoubleStream.of(published.value()),
                            Arrays.stream(spreads.get(number).values()).map(published::round))
                    .toArray();
            rank(pooled, number, furthest);
        }
        long asExtreme = Arrays.stream(furthest)
                .filter(run -> Extremity.ORDER.compare(run, furthest[0]) >= 0)
                .count();
        return asExtreme <= runs / RUNS_PER_ALARM ? furthest[0].number() : -1;
    }

    private static void rank(double[] pooled, int number, Extremity[] furthest) {
        double[] sorted =
                Arrays.stream(pooled).map(value -> value + 0.0).sorted().toArray();
        Map<Double, Integer> depths = new HashMap<>();
        for (int from = 0, to = 0; from < sorted.length; from = to) {
            while (to < sorted.length && sorted[to] == sorted[from]) {
                to++;
            }
            depths.put(sorted[from], Math.min(to, sorted.length - from));
        }
        double mean = Summaries.mean(pooled);
        double sd = Summaries.sd(pooled);
        for (int run = 0; run < pooled.length; run++) {
            int depth = Objects.requireNonNull(depths.get(pooled[run] + 0.0));
            Extremity here = new Extremity(depth, sd > 0 ? Math.abs(pooled[run] - mean) / sd : 0, number);
            if (Extremity.ORDER.compare(here, furthest[run]) > 0) {
                furthest[run] = here;
            }
        }
    }
}

package org.sampler.report.seed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.stat.ranking.NaNStrategy;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.sampler.random.SampleKind;
import org.sampler.report.check.Sides;
import org.sampler.report.run.Pace;

/** Estimates the chance that a seed which is not the author's matches anyway, from runs under unrelated seeds. */
final class Luck {
    private static final int FEWEST_RUNS = 40;
    private static final int MOST_RUNS = 20_000;
    private static final double SECONDS_EACH = 0.5;
    private static final int FIRST_SEED = -2_000_000_000;
    private static final int MOST_NUMBERS = 40;
    private static final int RUNS_PER_NUMBER = 8;
    /** A number counts as fresh evidence only if this much of its variance is unexplained by those already counted. */
    private static final double FRESH = 0.3;

    private Luck() {}

    /** One published number: how often a run matches it, and the standardised rank of its value in each run. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Evidence(double chance, double[] ranks) {}

    /** Errs on the high side. It looks at no more checks once the chance is below the negligible one. */
    static double chance(Puzzle puzzle, double negligible) {
        List<Puzzle.Clue> clues = puzzle.clues();
        double chance = 1;
        for (int used = 0; used < clues.size() && chance > negligible; ) {
            used = Math.min(2 * used + 1, clues.size());
            chance = Math.min(
                    chance,
                    joint(evidence(clues.subList(0, used), puzzle.experiment().sampleKind())));
        }
        return chance;
    }

    private static List<Evidence> evidence(List<Puzzle.Clue> clues, SampleKind sampleKind) {
        List<List<Sides>> runs = new ArrayList<>();
        Pace pace = new Pace();
        for (int i = 0; i < FEWEST_RUNS || (i < MOST_RUNS && pace.seconds() < SECONDS_EACH); i++) {
            int seed = FIRST_SEED + i;
            List<Sides> run = clues.stream()
                    .flatMap(clue -> clue.under(seed, sampleKind).stream())
                    .filter(sides -> sides.computed().length == sides.wantedCount())
                    .toList();
            if (run.size() == clues.size()) {
                runs.add(run);
            }
        }
        if (runs.size() < RUNS_PER_NUMBER) {
            return List.of();
        }
        return IntStream.range(0, clues.size())
                .mapToObj(clue -> runs.stream().map(run -> run.get(clue)).toList())
                .flatMap(sides ->
                        IntStream.range(0, sides.get(0).wantedCount()).mapToObj(number -> evidence(sides, number)))
                .limit(MOST_NUMBERS)
                .sorted(Comparator.comparingDouble(Evidence::chance))
                .limit(runs.size() / RUNS_PER_NUMBER)
                .toList();
    }

    /** How often two runs print the same measures a match far rarer than any one run could show. */
    private static Evidence evidence(List<Sides> runs, int number) {
        double[] values = runs.stream().mapToDouble(run -> run.rounded(number)).toArray();
        Map<Double, Long> seen = new HashMap<>();
        long equalPairs = 0;
        for (double value : values) {
            equalPairs += seen.merge(value, 1L, Long::sum) - 1;
        }
        double pairs = values.length * (values.length - 1.0) / 2;
        double matching =
                (double) runs.stream().filter(run -> run.agrees(number)).count() / values.length;
        double[] ranks = new NaturalRanking(NaNStrategy.MAXIMAL).rank(values);
        return new Evidence(Math.min(1, Math.max(matching, (equalPairs + 1) / pairs)), unit(centred(ranks)));
    }

    /** Multiplies the chances of numbers that do not merely repeat each other, as a count and its rate do. */
    private static double joint(List<Evidence> numbers) {
        double chance = 1;
        List<int[]> orders = new ArrayList<>();
        List<RealVector> basis = new ArrayList<>();
        for (Evidence number : numbers) {
            double[] ranks = number.ranks();
            RealVector residual = new ArrayRealVector(ranks);
            for (RealVector direction : basis) {
                residual = residual.subtract(direction.mapMultiply(residual.dotProduct(direction)));
            }
            double unexplained = residual.dotProduct(residual);
            for (int[] order : orders) {
                unexplained = Math.min(unexplained, roughness(ranks, order));
            }
            if (unexplained >= FRESH) {
                chance *= Math.min(1, number.chance() / Math.sqrt(unexplained));
                basis.add(residual.unitVector());
                orders.add(IntStream.range(0, ranks.length)
                        .boxed()
                        .sorted(Comparator.comparingDouble(run -> ranks[run]))
                        .mapToInt(run -> run)
                        .toArray());
            }
        }
        return chance;
    }

    /** Von Neumann's ratio: near 0 when the ranks are any smooth function of the order, and near 1 when unrelated. */
    private static double roughness(double[] ranks, int[] order) {
        double squares = 0;
        for (int i = 1; i < order.length; i++) {
            double step = ranks[order[i]] - ranks[order[i - 1]];
            squares += step * step;
        }
        return squares / 2;
    }

    private static RealVector centred(double[] ranks) {
        return new ArrayRealVector(ranks).mapSubtract((ranks.length + 1) / 2.0);
    }

    private static double[] unit(RealVector vector) {
        return (vector.getNorm() == 0 ? vector : vector.unitVector()).toArray();
    }
}

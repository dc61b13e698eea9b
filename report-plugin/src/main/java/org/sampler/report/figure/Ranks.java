package org.sampler.report.figure;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.sampler.stats.Quantiles;

/**
 * A sample's order statistics: all of a small one, and of a large one as many as a figure can show, closest together
 * in the tails.
 *
 * @param ranks from 1 to the sample's size
 */
@SuppressWarnings("ArrayRecordComponent")
record Ranks(double[] ranks, double[] values, int size) {
    private static final int ACROSS = 500;
    private static final int GROWTH = 16;

    static Ranks of(double[] sample) {
        int size = sample.length;
        DoubleStream.Builder chosen = DoubleStream.builder();
        for (int rank = 1; rank <= size; rank += step(Math.min(rank, size - rank), size)) {
            chosen.add(rank);
        }
        double[] ranks = chosen.build().toArray();
        return new Ranks(ranks, Quantiles.of(sample, shares(ranks, size)), size);
    }

    /** The probabilities whose sample quantiles have these ranks. */
    static double[] shares(double[] ranks, int size) {
        return Arrays.stream(ranks)
                .map(rank -> (rank - 1) / Math.max(1, size - 1))
                .toArray();
    }

    /** How many values to move on by, at this distance from an end. */
    static int step(int fromEnd, int size) {
        return Math.max(1, Math.min(fromEnd / GROWTH, size / ACROSS));
    }

    /** R's {@code ppoints}. */
    double[] probabilities() {
        double offset = size <= 10 ? 3.0 / 8 : 0.5;
        return Arrays.stream(ranks)
                .map(rank -> (rank - offset) / (size + 1 - 2 * offset))
                .toArray();
    }
}

package org.sampler.stats;

import java.util.Arrays;

/** Counts in cells that are closed on the right, and the first also on the left, as R's {@code hist()} has them. */
@SuppressWarnings("ArrayRecordComponent")
public record Histogram(double[] breaks, int[] counts, int total) {
    /** With Sturges' number of cells, ceil(log2 n) + 1. */
    public static Histogram of(double[] x) {
        return of(x, Integer.SIZE - Integer.numberOfLeadingZeros(x.length - 1) + 1);
    }

    /** With about this many cells, at round numbers. */
    public static Histogram of(double[] x, int cells) {
        return of(x, Pretty.breaks(Summaries.min(x), Summaries.max(x), cells));
    }

    public static Histogram of(double[] x, double[] breaks) {
        double[] edges = edges(breaks);
        int[] counts = new int[breaks.length - 1];
        double perUnit = counts.length / (edges[counts.length] - edges[0]);
        for (double value : x) {
            if (!(value >= edges[0] && value <= edges[counts.length])) {
                throw new IllegalArgumentException("some values lie outside the breaks; widen them to span the data");
            }
            int cell = Math.min((int) ((value - edges[0]) * perUnit), counts.length - 1);
            if (value <= edges[cell] || value > edges[cell + 1]) {
                int found = Arrays.binarySearch(edges, value);
                cell = Math.max(0, found >= 0 ? found - 1 : -found - 2);
            }
            counts[cell]++;
        }
        return new Histogram(breaks, counts, x.length);
    }

    /** The breaks, nudged so that rounding cannot carry a value across one. */
    private static double[] edges(double[] breaks) {
        if (breaks.length < 2) {
            throw new IllegalArgumentException("a histogram needs at least two breaks");
        }
        double[] widths = new double[breaks.length - 1];
        Arrays.setAll(widths, i -> breaks[i + 1] - breaks[i]);
        if (!(Summaries.min(widths) > 0 && Double.isFinite(Summaries.max(widths)))) {
            throw new IllegalArgumentException("the breaks must be finite and increasing");
        }
        double nudge = 1e-7 * Quantiles.of(widths, 0.5)[0];
        double[] edges = new double[breaks.length];
        Arrays.setAll(edges, i -> breaks[i] + (i == 0 ? -nudge : nudge));
        return edges;
    }

    /** A cell's height when the whole area is 1. */
    public double density(int cell) {
        return counts[cell] / (total * (breaks[cell + 1] - breaks[cell]));
    }
}

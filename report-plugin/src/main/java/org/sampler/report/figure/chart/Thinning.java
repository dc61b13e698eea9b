package org.sampler.report.figure.chart;

import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Reduces a mark to what can be seen of it, in linear time. Coordinates run from 0 to 1 across the panel, and the
 * result is an array of x and an array of y.
 */
final class Thinning {
    /** More points than this merge into a blot. */
    private static final int CROWD = 4000;

    private static final int CELLS = 80;
    private static final int COLUMNS = 500;
    private static final int MOST_CORNERS = 30_000;

    /** A fifth of a pixel or less. */
    private static final double TOLERANCE = 4e-4;

    /** Straightening takes quadratic time at worst, so it works on this many points at a time. */
    private static final int STRETCH = 256;

    private double[] xs = new double[64];
    private double[] ys = new double[64];
    private int size;

    private Thinning() {}

    static boolean isOnPanel(double place) {
        return place >= 0 && place <= 1;
    }

    /** An even sample of the points shows their density; one from each cell that it misses shows their outliers. */
    static double[][] dots(double[] x, double[] y) {
        Thinning visible = new Thinning();
        for (int i = 0; i < x.length; i++) {
            if (isOnPanel(x[i]) && isOnPanel(y[i])) {
                visible.add(x[i], y[i]);
            }
        }
        Thinning kept = new Thinning();
        BitSet taken = new BitSet();
        for (int i = 0; i < visible.size; i += 1 + visible.size / CROWD) {
            taken.set(visible.cell(i));
            kept.add(visible.xs[i], visible.ys[i]);
        }
        for (int i = 0; i < visible.size; i++) {
            if (!taken.get(visible.cell(i))) {
                taken.set(visible.cell(i));
                kept.add(visible.xs[i], visible.ys[i]);
            }
        }
        return kept.toArrays();
    }

    /** The part of a line that is on the panel, with NaN between its pieces. */
    static double[][] line(double[] x, double[] y) {
        Thinning extremes = columnExtremes(x, y);
        if (extremes.size > MOST_CORNERS) {
            throw new Plotter.TooTangledException();
        }
        return extremes.clipped().straightened().toArrays();
    }

    /** Of each run of points in one column of pixels, the first, the lowest, the highest and the last. */
    private static Thinning columnExtremes(double[] x, double[] y) {
        Thinning kept = new Thinning();
        for (int first = 0, end; first < x.length; first = end) {
            int lowest = first;
            int highest = first;
            double column = column(x[first], y[first]);
            for (end = first + 1; end < x.length && Double.compare(column(x[end], y[end]), column) == 0; end++) {
                lowest = y[end] < y[lowest] ? end : lowest;
                highest = y[end] > y[highest] ? end : highest;
            }
            int previous = -1;
            for (int i : new int[] {first, Math.min(lowest, highest), Math.max(lowest, highest), end - 1}) {
                if (i != previous) {
                    kept.add(x[i], y[i]);
                }
                previous = i;
            }
        }
        return kept;
    }

    /** All that lies left of the panel is one column, as is all to its right; a gap is NaN. */
    private static double column(double x, double y) {
        return Double.isNaN(y) ? y : Math.floor(Math.max(-1, Math.min(COLUMNS + 1, x * COLUMNS)));
    }

    /** Liang and Barsky's clipping of each segment. */
    private Thinning clipped() {
        Thinning kept = new Thinning();
        boolean joined = false;
        for (int i = 1; i < size; i++) {
            double dx = xs[i] - xs[i - 1];
            double dy = ys[i] - ys[i - 1];
            double enter = Math.max(0, Math.max(entry(xs[i - 1], dx), entry(ys[i - 1], dy)));
            double leave = 1 - Math.max(0, Math.max(entry(xs[i], -dx), entry(ys[i], -dy)));
            if (enter <= leave) {
                if (!joined) {
                    kept.add(Double.NaN, Double.NaN);
                    kept.add(xs[i - 1] + enter * dx, ys[i - 1] + enter * dy);
                }
                kept.add(xs[i - 1] + leave * dx, ys[i - 1] + leave * dy);
            }
            joined = enter <= leave && leave == 1;
        }
        return kept;
    }

    /** The share of a move after which a coordinate is on the panel. */
    private static double entry(double from, double move) {
        if (isOnPanel(from)) {
            return 0;
        }
        double share = ((from < 0 ? 0 : 1) - from) / move;
        return share > 0 ? share : Double.POSITIVE_INFINITY;
    }

    private Thinning straightened() {
        Thinning kept = new Thinning();
        for (int first = 0, last; first < size; first = last + 1) {
            last = first;
            while (last + 1 < size && last - first < STRETCH && !Double.isNaN(xs[last] + xs[last + 1])) {
                last++;
            }
            kept.add(xs[first], ys[first]);
            if (last > first) {
                keepCorners(first, last, kept);
            }
        }
        return kept;
    }

    /** Douglas and Peucker's simplification, of the points after the first. */
    private void keepCorners(int first, int last, Thinning kept) {
        int corner = first;
        double furthest = TOLERANCE * TOLERANCE;
        for (int i = first + 1; i < last; i++) {
            double distance = Line2D.ptSegDistSq(xs[first], ys[first], xs[last], ys[last], xs[i], ys[i]);
            if (distance > furthest) {
                furthest = distance;
                corner = i;
            }
        }
        if (corner == first) {
            kept.add(xs[last], ys[last]);
        } else {
            keepCorners(first, corner, kept);
            keepCorners(corner, last, kept);
        }
    }

    private int cell(int i) {
        int column = (int) (xs[i] * CELLS);
        return column * (CELLS + 1) + (int) (ys[i] * CELLS);
    }

    private void add(double x, double y) {
        if (size == xs.length) {
            xs = Arrays.copyOf(xs, 2 * size);
            ys = Arrays.copyOf(ys, 2 * size);
        }
        xs[size] = x;
        ys[size] = y;
        size++;
    }

    private double[][] toArrays() {
        return new double[][] {Arrays.copyOf(xs, size), Arrays.copyOf(ys, size)};
    }
}

package org.sampler.stats;

import org.sampler.math.Elementary;

/**
 * A Gaussian kernel density estimate on an even grid, as {@code density()} gives it up to R 4.3. The data are binned
 * first (Silverman, 1982), so the time is linear in them. They must be finite.
 */
@SuppressWarnings("ArrayRecordComponent")
public record KernelDensity(double[] x, double[] y, double bandwidth) {
    /** R's number of grid points. */
    public static final int POINTS = 512;

    /** How many bandwidths the grid reaches past the data. */
    public static final int CUT = 3;

    private static final int MAX_POINTS = 1 << 14;

    public static KernelDensity of(double[] data) {
        return of(data, bandwidth(data));
    }

    public static KernelDensity of(double[] data, double bandwidth) {
        return of(
                data, bandwidth, POINTS, Summaries.min(data) - CUT * bandwidth, Summaries.max(data) + CUT * bandwidth);
    }

    public static KernelDensity of(double[] data, double bandwidth, int points, double from, double to) {
        if (!(bandwidth > 0 && Double.isFinite(bandwidth))) {
            throw new IllegalArgumentException("the bandwidth must be positive and finite");
        }
        if (!(from <= to && Double.isFinite(to - from))) {
            throw new IllegalArgumentException("a density needs finite values, and from no greater than to");
        }
        if (points < 2 || points > MAX_POINTS) {
            throw new IllegalArgumentException("n must be between 2 and " + MAX_POINTS);
        }
        int bins = Math.max(POINTS, Integer.highestOneBit(points - 1) * 2);
        double start = from - 4 * bandwidth;
        double span = to + 4 * bandwidth - start;
        double step = span / (bins - 1);
        // The kernel's spacing is a shade under the grid's: R's published numbers have it so.
        double[] smoothed = smooth(bin(data, start, step, bins), 2 * span / (2 * bins - 1), bandwidth);
        double[] x = new double[points];
        double[] y = new double[points];
        for (int i = 0; i < points; i++) {
            x[i] = i == points - 1 ? to : from + i * ((to - from) / (points - 1));
            double place = (x[i] - start) / step;
            int below = Math.min((int) place, bins - 2);
            y[i] = smoothed[below] + (smoothed[below + 1] - smoothed[below]) * (place - below);
        }
        return new KernelDensity(x, y, bandwidth);
    }

    /** Silverman's rule of thumb, R's {@code bw.nrd0}. */
    public static double bandwidth(double[] data) {
        if (data.length < 2) {
            throw new IllegalArgumentException("a density needs at least 2 values to choose its bandwidth");
        }
        double sd = Summaries.sd(data);
        double[] quartiles = Quantiles.of(data, 0.25, 0.75);
        double spread = Math.min(sd, (quartiles[1] - quartiles[0]) / 1.34);
        for (double fallback : new double[] {sd, Math.abs(data[0]), 1}) {
            spread = spread == 0 ? fallback : spread;
        }
        return 0.9 * spread * Elementary.pow(data.length, -0.2);
    }

    /** Shares each value's mass between the two grid points around it. */
    private static double[] bin(double[] data, double start, double step, int bins) {
        double[] mass = new double[bins];
        double weight = 1.0 / data.length;
        for (double value : data) {
            double place = (value - start) / step;
            double below = Math.floor(place);
            if (below >= 0 && below < bins) {
                mass[(int) below] += weight * (1 - (place - below));
            }
            if (below >= -1 && below < bins - 1) {
                mass[(int) below + 1] += weight * (place - below);
            }
        }
        return mass;
    }

    private static double[] smooth(double[] mass, double step, double bandwidth) {
        double[] smoothed = new double[mass.length];
        for (int distance = 0; distance < mass.length; distance++) {
            double z = distance * step / bandwidth;
            if (z > 9) {
                break; // the kernel is below rounding
            }
            double kernel = Elementary.exp(-z * z / 2) / (bandwidth * Math.sqrt(2 * Math.PI)) / (distance == 0 ? 2 : 1);
            for (int i = distance; i < mass.length; i++) {
                smoothed[i] += kernel * mass[i - distance];
                smoothed[i - distance] += kernel * mass[i];
            }
        }
        return smoothed;
    }
}

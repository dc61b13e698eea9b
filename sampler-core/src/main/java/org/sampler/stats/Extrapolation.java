package org.sampler.stats;

import java.util.Arrays;

/** The limit of a slowly converging sequence, by the cross rule for Wynn's (1956) epsilon table. */
final class Extrapolation {
    private static final double EPSILON = Math.ulp(1.0);
    private static final int MAX_ORDER = 25;

    // The table's last two diagonals, even columns only.
    private double[] older;
    private double[] newer;

    private final double[] recent = new double[3];
    private int estimates;

    Extrapolation(double first, double second) {
        older = new double[] {first};
        newer = new double[] {second};
    }

    /** Whether the sequence has shown itself too irregular to extrapolate. */
    boolean isExhausted() {
        return older.length == 0;
    }

    /** Takes the next term. The error is infinite until there are three earlier estimates to compare with. */
    Quadrature next(double term) {
        double[] diagonal = new double[Math.min(older.length + 1, MAX_ORDER)];
        diagonal[0] = term;
        double best = term;
        double leastChange = Double.POSITIVE_INFINITY;
        int order = 0;
        for (; order + 1 < diagonal.length; order++) {
            double centre = newer[order];
            double south = diagonal[order];
            double north = older[order];
            double west = order == 0 ? Double.MAX_VALUE : older[order - 1];
            double movement = Math.abs(south - centre) + Math.abs(centre - north);
            if (same(south, centre) && same(centre, north)) {
                return estimate(south, movement);
            }
            double cross = 1 / (centre - west) + 1 / (south - centre) - 1 / (centre - north);
            if (same(centre, west) || same(south, centre) || same(centre, north) || Math.abs(cross * centre) <= 1e-4) {
                break;
            }
            double east = centre + 1 / cross;
            diagonal[order + 1] = east;
            if (movement + Math.abs(east - south) <= leastChange) {
                leastChange = movement + Math.abs(east - south);
                best = east;
            }
        }
        older = order + 1 < diagonal.length ? Arrays.copyOf(newer, order) : newer;
        newer = Arrays.copyOf(diagonal, order + 1);
        double error = estimates < recent.length ? Double.POSITIVE_INFINITY : 0;
        for (double earlier : recent) {
            error += Math.abs(best - earlier);
        }
        recent[estimates++ % recent.length] = best;
        return estimate(best, error);
    }

    private static Quadrature estimate(double value, double error) {
        return new Quadrature(value, Math.max(error, 5 * EPSILON * Math.abs(value)), 0);
    }

    private static boolean same(double a, double b) {
        return Math.abs(a - b) <= Math.max(Math.abs(a), Math.abs(b)) * EPSILON;
    }
}

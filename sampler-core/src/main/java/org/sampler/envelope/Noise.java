package org.sampler.envelope;

import java.util.Arrays;

/**
 * Measures the rounding noise in a log density, which can be far larger than its last digit when large terms cancel.
 * Over a very short stretch a smooth function is a cubic, so what a cubic misses there is noise.
 */
final class Noise {
    private static final int POINTS = 17;
    /** The spacing of the points, as a share of the target's width. */
    static final double SPACING = 0x1p-11;
    /** The fractional parts of its multiples are spread evenly, and never fall into step with a grid. */
    static final double GOLDEN = 0.6180339887498949;

    private Noise() {}

    /** A bound on the noise just beside x. The sign of the width says on which side. */
    static double near(Meter meter, double x, double width) {
        double step = Math.copySign(Math.max(Math.abs(width) * SPACING, 4 * Math.ulp(x)), width);
        if (Math.abs(step) * POINTS > Math.abs(width) / 4) {
            return 0;
        }
        // A kink or a jump spoils only the four misses around it, and so leaves the median alone.
        double[] misses = sortedMisses(meter, x, step);
        return 8 * misses[misses.length / 2];
    }

    /** A bound on the steps of a staircase around x, such as log(1 - p) makes when p nears 1. */
    static double stairs(Meter meter, double x, double width) {
        double[] misses = sortedMisses(meter, x - width / 16, width / 48);
        return 4 * misses[misses.length - 1];
    }

    private static double[] sortedMisses(Meter meter, double x, double step) {
        double[] places = new double[POINTS];
        double[] values = new double[POINTS];
        for (int i = 0; i < POINTS; i++) {
            double place = x + step * (i + i * i * GOLDEN % 1 / 2);
            places[i] = (place - x) / step;
            values[i] = meter.probe(place);
        }
        double[] misses = new double[POINTS - 4];
        for (int i = 0; i < misses.length; i++) {
            double miss = miss(places, values, i + 2);
            misses[i] = Double.isFinite(miss) ? miss : 0;
        }
        Arrays.sort(misses);
        return misses;
    }

    /** How far one value is from the cubic through its four neighbours. */
    private static double miss(double[] places, double[] values, int centre) {
        double sum = 0;
        for (int i = centre - 2; i <= centre + 2; i++) {
            double term = values[i] - values[centre];
            for (int j = centre - 2; j <= centre + 2; j++) {
                if (j != i && j != centre) {
                    term *= (places[centre] - places[j]) / (places[i] - places[j]);
                }
            }
            sum += term;
        }
        return Math.abs(sum);
    }
}

package org.sampler.envelope;

import java.util.random.RandomGenerator;

/** Uniforms fit for inversion, whatever the generator's own {@code nextDouble} is like. */
final class Uniforms {
    private Uniforms() {}

    /** Strictly between 0 and 1, with 52 random bits. */
    static double next(RandomGenerator random) {
        return ((double) (random.nextLong() >>> 12) + 0.5) * 0x1p-52;
    }

    /** The first index whose running total exceeds the given share of the whole. */
    static int pick(double[] totals, double share) {
        double goal = share * totals[totals.length - 1];
        int low = 0;
        int high = totals.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (totals[middle] > goal) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}

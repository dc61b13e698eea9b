package org.sampler.envelope;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;

/** Compares draws with known quantiles. A correct sampler fails one comparison in 1.7 million. */
public final class Fit {
    @SuppressWarnings("MutablePublicArray") // Only ever read.
    public static final double[] LEVELS = {0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99};

    private Fit() {}

    public static void assertFits(double[] draws, double[] quantiles, String description) {
        assertThat(worstError(draws, LEVELS, quantiles)).as(description).isLessThan(5);
    }

    /** The greatest distance, in standard errors, between a level and the share of draws below its quantile. */
    static double worstError(double[] draws, double[] levels, double[] quantiles) {
        assertThat(Arrays.stream(draws).allMatch(Double::isFinite)).isTrue();
        double worst = 0;
        for (int i = 0; i < levels.length; i++) {
            int below = 0;
            for (double draw : draws) {
                below += draw < quantiles[i] ? 1 : 0;
            }
            double expected = levels[i] * draws.length;
            worst = Math.max(worst, Math.abs(below - expected) / Math.sqrt(expected * (1 - levels[i])));
        }
        return worst;
    }
}

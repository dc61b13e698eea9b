package org.sampler.distribution;

import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;

/** Algorithm BB of {@link BetaSampler}, for shapes that both exceed 1. */
final class HumpedBeta implements BulkSampler {
    private static final double ONE_PLUS_LOG_5 = 2.609438;
    private static final int TRIALS_AT_ONCE = 256;
    private static final int FEWEST_AT_ONCE = 16;

    private final double small;
    private final double large;
    private final boolean smallFirst;
    private final double spread;
    private final double tilt;

    HumpedBeta(double small, double large, boolean smallFirst) {
        this.small = small;
        this.large = large;
        this.smallFirst = smallFirst;
        double sum = small + large;
        spread = Math.sqrt((sum - 2) / (2 * small * large - sum));
        tilt = small + 1 / spread;
    }

    @Override
    public double sample(RandomGenerator random) {
        while (true) {
            double u = random.nextDouble();
            double height = u * u * random.nextDouble();
            double logOdds = spread * Logistic.logit(u);
            double weight = BetaSampler.weight(small, logOdds);
            if (squeezeMargin(height, logOdds, weight) >= 0 || passes(log(height), logOdds, weight, logShare(weight))) {
                return draw(weight);
            }
        }
    }

    /**
     * Takes many trials through each stage in turn, so that their logarithms overlap in the processor. Every trial uses
     * two uniforms, and no more are made than draws are missing, so the stream never runs ahead.
     */
    @Override
    public void fill(RandomGenerator random, double[] draws) {
        int filled = 0;
        for (Trials trials = new Trials(); draws.length - filled >= FEWEST_AT_ONCE; ) {
            trials.propose(random, Math.min(TRIALS_AT_ONCE, draws.length - filled));
            trials.judge();
            filled = trials.keep(draws, filled);
        }
        while (filled < draws.length) {
            draws[filled++] = sample(random);
        }
    }

    private double squeezeMargin(double height, double logOdds, double weight) {
        return squeeze(logOdds, weight) + ONE_PLUS_LOG_5 - 5 * height;
    }

    private double squeeze(double logOdds, double weight) {
        return small + tilted(logOdds) - weight;
    }

    private double tilted(double logOdds) {
        return tilt * logOdds - BetaSampler.LOG_4;
    }

    private double logShare(double weight) {
        return log((small + large) / (large + weight));
    }

    /** Shapes whose product overflows give NaN here, and their mean is then the right draw. */
    @SuppressWarnings("ShortCircuitBoolean") // A branch could not be predicted.
    private boolean passes(double logHeight, double logOdds, double weight, double logShare) {
        return squeeze(logOdds, weight) > logHeight | !(tilted(logOdds) + (small + large) * logShare < logHeight);
    }

    private double draw(double weight) {
        return (smallFirst ? weight : large) / (large + weight);
    }

    private final class Trials {
        private final double[] heights = new double[TRIALS_AT_ONCE];
        private final double[] logOdds = new double[TRIALS_AT_ONCE];
        private final double[] weights = new double[TRIALS_AT_ONCE];
        private final double[] logShares = new double[TRIALS_AT_ONCE];
        private final int[] rejected = new int[TRIALS_AT_ONCE];
        private final int[] doubtful = new int[TRIALS_AT_ONCE];
        private int size;

        void propose(RandomGenerator random, int count) {
            size = count;
            for (int i = 0; i < count; i++) {
                double u = random.nextDouble();
                heights[i] = u * u * random.nextDouble();
                logOdds[i] = u / (1 - u);
            }
            for (int i = 0; i < count; i++) {
                logOdds[i] = spread * log(logOdds[i]);
            }
            for (int i = 0; i < count; i++) {
                weights[i] = BetaSampler.weight(small, logOdds[i]);
            }
        }

        void judge() {
            int doubts = 0;
            for (int i = 0; i < size; i++) {
                rejected[i] = 0;
                doubtful[doubts] = i;
                doubts += (int) (Double.doubleToRawLongBits(squeezeMargin(heights[i], logOdds[i], weights[i])) >>> 63);
            }
            for (int k = 0; k < doubts; k++) {
                heights[doubtful[k]] = log(heights[doubtful[k]]);
            }
            for (int k = 0; k < doubts; k++) {
                logShares[k] = logShare(weights[doubtful[k]]);
            }
            for (int k = 0; k < doubts; k++) {
                int i = doubtful[k];
                rejected[i] = passes(heights[i], logOdds[i], weights[i], logShares[k]) ? 0 : 1;
            }
        }

        int keep(double[] draws, int from) {
            int next = from;
            for (int i = 0; i < size; i++) {
                draws[next] = draw(weights[i]);
                next += 1 - rejected[i];
            }
            return next;
        }
    }
}

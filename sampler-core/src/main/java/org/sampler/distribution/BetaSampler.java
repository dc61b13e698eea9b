package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;

/**
 * Beta draws by rejection from log-logistic odds (Cheng, 1978), two uniforms a trial. The constants are the paper's,
 * and their few digits decide which uniforms are accepted.
 */
final class BetaSampler {
    private static final double LOG_4 = 1.3862944;
    private static final double ONE_PLUS_LOG_5 = 2.609438;

    private BetaSampler() {}

    static Sampler of(double shape1, double shape2) {
        double small = Math.min(shape1, shape2);
        double large = Math.max(shape1, shape2);
        return small > 1 ? Humped.of(small, large, shape1 == small) : Spiked.of(small, large, shape1 == small);
    }

    /** Stays finite, so that a share of it is never NaN. */
    private static double weight(double shape, double logOdds) {
        return Math.min(shape * exp(logOdds), Double.MAX_VALUE);
    }

    /** Algorithm BB, for shapes that both exceed 1. */
    private record Humped(double small, double large, boolean smallFirst, double spread, double tilt)
            implements Sampler {
        static Humped of(double small, double large, boolean smallFirst) {
            double sum = small + large;
            double spread = Math.sqrt((sum - 2) / (2 * small * large - sum));
            return new Humped(small, large, smallFirst, spread, small + 1 / spread);
        }

        @Override
        public double sample(RandomGenerator random) {
            while (true) {
                double u = random.nextDouble();
                double height = u * u * random.nextDouble();
                double logOdds = spread * Logistic.logit(u);
                double weight = weight(small, logOdds);
                if (accepts(height, tilt * logOdds - LOG_4, weight)) {
                    return (smallFirst ? weight : large) / (large + weight);
                }
            }
        }

        private boolean accepts(double height, double tilted, double weight) {
            double squeeze = small + tilted - weight;
            if (squeeze + ONE_PLUS_LOG_5 >= 5 * height) {
                return true;
            }
            double logHeight = log(height);
            double sum = small + large;
            // Shapes whose product overflows give NaN here, and their mean is then the right draw.
            return squeeze > logHeight || !(tilted + sum * log(sum / (large + weight)) < logHeight);
        }
    }

    /** Algorithm BC, for a shape of at most 1. */
    private record Spiked(double small, double large, boolean smallFirst, double lowCutoff, double highCutoff)
            implements Sampler {
        static Spiked of(double small, double large, boolean smallFirst) {
            double gap = 1 + large - small;
            double lowCutoff = gap * (0.0138889 + 0.0416667 * small) / (large / small - 0.777778);
            return new Spiked(small, large, smallFirst, lowCutoff, 0.25 + (0.5 + 0.25 / gap) * small);
        }

        @Override
        public double sample(RandomGenerator random) {
            double sum = small + large;
            while (true) {
                double u = random.nextDouble();
                double v = random.nextDouble();
                double height = u * u * v;
                if (u < 0.5 ? 0.25 * v + height - u * v >= lowCutoff : height >= highCutoff) {
                    continue;
                }
                double logOdds = 1 / small * Logistic.logit(u);
                double weight = weight(large, logOdds);
                if ((u >= 0.5 && height <= 0.25)
                        || sum * (log(sum / (small + weight)) + logOdds) - LOG_4 >= log(height)) {
                    return (smallFirst ? small : weight) / (small + weight);
                }
            }
        }
    }
}

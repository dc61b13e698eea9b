package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;

/**
 * Beta draws by rejection from log-logistic odds (Cheng, 1978), two uniforms a trial. The constants are the paper's,
 * and their few digits decide which uniforms are accepted.
 */
final class BetaSampler {
    static final double LOG_4 = 1.3862944;

    private BetaSampler() {}

    static Sampler of(double shape1, double shape2) {
        double small = Math.min(shape1, shape2);
        double large = Math.max(shape1, shape2);
        return small > 1 ? new HumpedBeta(small, large, shape1 == small) : Spiked.of(small, large, shape1 == small);
    }

    /** Stays finite, so that a share of it is never NaN. */
    static double weight(double shape, double logOdds) {
        return Math.min(shape * exp(logOdds), Double.MAX_VALUE);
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

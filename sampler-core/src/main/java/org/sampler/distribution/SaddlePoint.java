package org.sampler.distribution;

import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;

import org.sampler.math.Special;
import org.sampler.math.StandardNormal;
import org.sampler.math.Stirling;

/** Poisson and binomial log probabilities, for real counts of any size, without cancellation (Loader, 2000). */
final class SaddlePoint {
    private SaddlePoint() {}

    static double logPoisson(double count, double mean) {
        if (count == 0 || Double.isInfinite(mean)) {
            return 0 - mean;
        }
        if (count < 10) {
            return count * log(mean) - mean - Special.lgamma1p(count);
        }
        return -deviance(count, mean) - Stirling.error(count) - 0.5 * log(count) - StandardNormal.LOG_SQRT_2_PI;
    }

    /** Takes both p and {@code q = 1 - p}, as only the smaller of them is known to full precision. */
    static double logBinomial(double successes, double failures, double p, double q) {
        if (successes == 0) {
            return failures == 0 ? 0 : failures * (p < q ? log1p(-p) : log(q));
        }
        if (failures == 0) {
            return logBinomial(0, successes, q, p);
        }
        return logBinomialPeak(successes, failures) - binomialDeviance(successes, failures, p, q);
    }

    /** The log probability of these positive counts under the p that suits them best. */
    static double logBinomialPeak(double successes, double failures) {
        return Stirling.error(successes + failures)
                - Stirling.error(successes)
                - Stirling.error(failures)
                + 0.5 * log(1 / successes + 1 / failures)
                - StandardNormal.LOG_SQRT_2_PI;
    }

    static double binomialDeviance(double successes, double failures, double p, double q) {
        double trials = successes + failures;
        double excess = successes * q - failures * p;
        return deviance(successes, trials * p, excess) + deviance(failures, trials * q, -excess);
    }

    /** {@code count log(count / mean) + mean - count}. */
    static double deviance(double count, double mean) {
        return deviance(count, mean, count - mean);
    }

    /** Takes {@code count - mean} as well, which may be known better than their difference would give it. */
    private static double deviance(double count, double mean, double excess) {
        double v = excess / (count + mean);
        if (Math.abs(v) < 0.1) {
            double w = v * v;
            double series = 1.0 / 3
                    + w
                            * (1.0 / 5
                                    + w
                                            * (1.0 / 7
                                                    + w
                                                            * (1.0 / 9
                                                                    + w
                                                                            * (1.0 / 11
                                                                                    + w
                                                                                            * (1.0 / 13
                                                                                                    + w
                                                                                                            * (1.0 / 15
                                                                                                                    + w
                                                                                                                            / 17))))));
            return v * (excess + 2 * w * count * series);
        }
        double ratio = count / mean;
        double logRatio = ratio >= Double.MIN_NORMAL && ratio <= Double.MAX_VALUE ? log(ratio) : log(count) - log(mean);
        return count * logRatio - excess;
    }
}

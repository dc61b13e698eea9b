package org.sampler.distribution;

import static org.sampler.math.Elementary.log1p;

import java.util.random.RandomGenerator;
import org.sampler.math.Special;

/** R's {@code nbinom}: failures before {@code size} successes. A draw is a Poisson whose mean is gamma. */
public final class NegativeBinomial implements Distribution {
    /** A size that no double can tell from an infinite one, which is the Poisson. */
    private static final double LIMITING_SIZE = 1e100;

    private final double size;
    private final double prob;
    private final double failure;
    private final double oddsOfFailure;
    private final boolean byMean;

    private NegativeBinomial(double size, double prob, double failure, double oddsOfFailure, boolean byMean) {
        this.size = size;
        this.prob = prob;
        this.failure = failure;
        this.oddsOfFailure = oddsOfFailure;
        this.byMean = byMean;
    }

    public static NegativeBinomial of(double size, double prob) {
        Parameters.nonNegative("size", Parameters.finite("size", size));
        Parameters.positiveProbability("prob", prob);
        return new NegativeBinomial(size, prob, 1 - prob, (1 - prob) / prob, false);
    }

    /** R's {@code mu} form, in which size may be infinite. */
    public static NegativeBinomial ofMean(double size, double mu) {
        double bounded = Math.min(Parameters.nonNegative("size", size), LIMITING_SIZE);
        Parameters.nonNegative("mu", Parameters.finite("mu", mu));
        return new NegativeBinomial(bounded, bounded / (bounded + mu), mu / (bounded + mu), mu / bounded, true);
    }

    @Override
    public double logDensity(double x) {
        if (!Parameters.isCount(x)) {
            return Tails.outside(x);
        }
        double count = Math.rint(x);
        if (isZero()) {
            return count == 0 ? 0 : Double.NEGATIVE_INFINITY;
        }
        return SaddlePoint.logBinomial(size, count, prob, failure) - log1p(count / size);
    }

    @Override
    public double[] logDensityGradient(double x) {
        double bySize = Special.digamma(x + size) - Special.digamma(size) - log1p(oddsOfFailure);
        double byProb = size / prob - (x == 0 ? 0 : x / failure);
        return byMean
                ? new double[] {Double.NaN, bySize + failure - x * prob / size, -byProb * prob * prob / size}
                : new double[] {Double.NaN, bySize, byProb};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        if (!(x >= 0 && x < Double.POSITIVE_INFINITY) || isZero()) {
            return Tails.ofPoint(0, x, lowerTail, log);
        }
        return Incomplete.beta(size, Parameters.wholePart(x) + 1, prob, failure, lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        double mean = size * oddsOfFailure;
        var moments = new Quantiles.Moments(mean, mean / prob, 1 + 2 * oddsOfFailure);
        return Quantiles.count(this, p, lowerTail, log, moments, isZero() ? 0 : Double.POSITIVE_INFINITY);
    }

    @Override
    public double sample(RandomGenerator random) {
        Parameters.positive("size", size);
        return PoissonSampler.sample(GammaSampler.sample(size, oddsOfFailure, random), random);
    }

    private boolean isZero() {
        return size == 0 || failure == 0;
    }
}

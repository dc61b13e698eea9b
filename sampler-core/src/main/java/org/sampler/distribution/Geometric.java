package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;

import java.util.random.RandomGenerator;

/** R's {@code geom}: failures before the first success. A draw is a Poisson whose mean is exponential. */
public final class Geometric implements Distribution {
    /** Keeps the quantile of a count's own probability from rounding up to the next count. */
    private static final double QUANTILE_SLACK = 1e-12;

    private final double prob;

    private Geometric(double prob) {
        this.prob = prob;
    }

    public static Geometric of(double prob) {
        return new Geometric(Parameters.positiveProbability("prob", prob));
    }

    @Override
    public double density(double x) {
        return prob * exp(logFailing(x));
    }

    @Override
    public double logDensity(double x) {
        return log(prob) + logFailing(x);
    }

    @Override
    public double[] logDensityGradient(double x) {
        return new double[] {Double.NaN, 1 / prob - (x == 0 ? 0 : x / (1 - prob))};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        return Tails.fromLog(logFailing(Parameters.wholePart(x) + 1), !lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        double logUpper = Tails.toLog(p, !lowerTail, log);
        if (prob == 1 && !Double.isNaN(logUpper)) {
            return 0;
        }
        return Math.max(0, Math.ceil(logUpper / log1p(-prob) - 1 - QUANTILE_SLACK));
    }

    @Override
    public double sample(RandomGenerator random) {
        return PoissonSampler.sample(random.nextExponential() * ((1 - prob) / prob), random);
    }

    private double logFailing(double times) {
        return Parameters.isCount(times)
                ? SaddlePoint.logBinomial(0, Math.rint(times), prob, 1 - prob)
                : Tails.outside(times);
    }
}

package org.sampler.distribution;

import java.util.random.RandomGenerator;

/** R's {@code pois}. */
public final class Poisson implements Distribution {
    private final double lambda;

    private Poisson(double lambda) {
        this.lambda = lambda;
    }

    public static Poisson of(double lambda) {
        return new Poisson(Parameters.nonNegative("lambda", lambda));
    }

    @Override
    public double logDensity(double x) {
        return Parameters.isCount(x) ? SaddlePoint.logPoisson(Math.rint(x), lambda) : Tails.outside(x);
    }

    @Override
    public double[] logDensityGradient(double x) {
        return new double[] {Double.NaN, x == 0 ? -1 : x / lambda - 1};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        if (!(x >= 0 && x < Double.POSITIVE_INFINITY)) {
            return Tails.ofPoint(0, x, lowerTail, log);
        }
        return Incomplete.gamma(Parameters.wholePart(x) + 1, lambda, !lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        var moments = new Quantiles.Moments(Parameters.finite("lambda", lambda), lambda, 1);
        return Quantiles.count(this, p, lowerTail, log, moments, lambda == 0 ? 0 : Double.POSITIVE_INFINITY);
    }

    @Override
    public double sample(RandomGenerator random) {
        return PoissonSampler.sample(Parameters.finite("lambda", lambda), random);
    }

    @Override
    public Sampler sampler() {
        return lambda > 0 && lambda < PoissonSampler.LARGE_MEAN ? PoissonSampler.tabulated(lambda) : this;
    }
}

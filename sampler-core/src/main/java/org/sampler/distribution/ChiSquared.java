package org.sampler.distribution;

import java.util.random.RandomGenerator;

/** R's central {@code chisq}: a {@link Gamma} of shape {@code df / 2} and scale 2. */
public final class ChiSquared implements Distribution {
    private final Gamma gamma;

    private ChiSquared(Gamma gamma) {
        this.gamma = gamma;
    }

    public static ChiSquared of(double df) {
        return new ChiSquared(Gamma.ofScale(Parameters.nonNegative("df", Parameters.finite("df", df)) / 2, 2));
    }

    @Override
    public double logDensity(double x) {
        return gamma.logDensity(x);
    }

    @Override
    public double[] logDensityGradient(double x) {
        double[] gradient = gamma.logDensityGradient(x);
        return new double[] {gradient[0], gradient[1] / 2};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        return gamma.cdf(x, lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        return gamma.quantile(p, lowerTail, log);
    }

    @Override
    public double sample(RandomGenerator random) {
        return gamma.sample(random);
    }

    /** A draw divided by its degrees of freedom, which is 1 when they are infinite. */
    static double sampleMeanSquare(double df, RandomGenerator random) {
        return Double.isInfinite(df) ? 1 : GammaSampler.sample(df / 2, 2, random) / df;
    }
}

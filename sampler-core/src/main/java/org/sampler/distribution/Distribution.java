package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;

/**
 * R's {@code d}, {@code p}, {@code q} and {@code r} functions for one choice of parameters. Instances are immutable,
 * safe to share between threads, and cheap enough to make one for each draw. A NaN argument gives NaN.
 */
public interface Distribution extends Sampler {
    /** The density, or for a discrete family the probability. */
    default double density(double x) {
        return exp(logDensity(x));
    }

    double logDensity(double x);

    /**
     * The derivatives of {@link #logDensity} inside the support: by x, then by each argument of the factory that made
     * this instance. The place of anything that must be a whole number holds NaN.
     */
    double[] logDensityGradient(double x);

    default double cdf(double x) {
        return cdf(x, true, false);
    }

    /** {@code P(X <= x)} or {@code P(X > x)}, or its logarithm. Each keeps its digits far into the tail. */
    double cdf(double x, boolean lowerTail, boolean log);

    default double quantile(double p) {
        return quantile(p, true, false);
    }

    /** The inverse of {@link #cdf(double, boolean, boolean)}; NaN when p is not a probability. */
    double quantile(double p, boolean lowerTail, boolean log);
}

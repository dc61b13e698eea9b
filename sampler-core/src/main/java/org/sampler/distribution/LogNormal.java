package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;

/** R's {@code lnorm}: the exponential of a {@link Normal}. */
public final class LogNormal implements Distribution {
    private final Normal logarithm;

    private LogNormal(Normal logarithm) {
        this.logarithm = logarithm;
    }

    public static LogNormal of(double meanlog, double sdlog) {
        return new LogNormal(Normal.of(Parameters.number("meanlog", meanlog), Parameters.nonNegative("sdlog", sdlog)));
    }

    @Override
    public double logDensity(double x) {
        if (x <= 0) {
            return Double.NEGATIVE_INFINITY;
        }
        double logX = log(x);
        return logarithm.logDensity(logX) - logX;
    }

    @Override
    public double[] logDensityGradient(double x) {
        double[] gradient = logarithm.logDensityGradient(log(x));
        gradient[0] = (gradient[0] - 1) / x;
        return gradient;
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        return x <= 0 ? Tails.fromPlain(0, lowerTail, log) : logarithm.cdf(log(x), lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        return exp(logarithm.quantile(p, lowerTail, log));
    }

    @Override
    public double sample(RandomGenerator random) {
        return exp(logarithm.sample(random));
    }
}

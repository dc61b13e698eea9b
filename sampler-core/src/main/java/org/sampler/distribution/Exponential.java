package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;

/** R's {@code exp}. A draw takes one standard exponential, or none when the rate is infinite. */
public final class Exponential implements Distribution {
    private final double scale;

    private Exponential(double scale) {
        this.scale = scale;
    }

    /** A rate of zero has density zero, as a likelihood needs, but cannot be drawn from. */
    public static Exponential of(double rate) {
        return new Exponential(1 / Parameters.nonNegative("rate", rate));
    }

    @Override
    public double density(double x) {
        return x < 0 ? 0 : exp(-x / scale) / scale;
    }

    @Override
    public double logDensity(double x) {
        return x < 0 ? Double.NEGATIVE_INFINITY : -x / scale - log(scale);
    }

    @Override
    public double[] logDensityGradient(double x) {
        return new double[] {-1 / scale, scale - x};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        return Tails.fromLog(x <= 0 ? 0 : -x / scale, !lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        double logUpper = Tails.toLog(p, !lowerTail, log);
        return logUpper == 0 ? 0 : -scale * logUpper;
    }

    @Override
    public double sample(RandomGenerator random) {
        Parameters.require(Double.isFinite(scale), "rate", "positive", 0);
        return scale == 0 ? 0 : scale * random.nextExponential();
    }
}

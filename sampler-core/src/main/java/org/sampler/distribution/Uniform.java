package org.sampler.distribution;

import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;

/** R's {@code unif}. A draw takes one uniform, or none when the ends coincide. */
public final class Uniform implements Distribution {
    private final double min;
    private final double max;

    private Uniform(double min, double max) {
        this.min = min;
        this.max = max;
    }

    public static Uniform of(double min, double max) {
        Parameters.finite("min", min);
        Parameters.finite("max", max);
        return new Uniform(min, Parameters.require(max >= min, "max", "at least min", max));
    }

    @Override
    public double density(double x) {
        if (Double.isNaN(x) || min == max) {
            return Double.NaN;
        }
        return x >= min && x <= max ? 1 / (max - min) : 0;
    }

    @Override
    public double logDensity(double x) {
        return log(density(x));
    }

    @Override
    public double[] logDensityGradient(double x) {
        return new double[] {0, 1 / (max - min), -1 / (max - min)};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        if (x <= min || x >= max) {
            return Tails.ofPoint(max, x, lowerTail, log);
        }
        return Tails.fromPlain((lowerTail ? x - min : max - x) / (max - min), true, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        return min + Tails.toPlain(p, lowerTail, log) * (max - min);
    }

    @Override
    public double sample(RandomGenerator random) {
        return min == max ? min : min + (max - min) * random.nextDouble();
    }

    @Override
    public Sampler sampler() {
        double from = min;
        double width = max - min;
        if (width == 0) {
            return this;
        }
        return from == 0 && width == 1 ? RandomGenerator::nextDouble : random -> from + width * random.nextDouble();
    }
}

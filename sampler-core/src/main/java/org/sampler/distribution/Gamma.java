package org.sampler.distribution;

import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;
import org.sampler.math.Special;

/** R's {@code gamma}. A shape or scale of zero puts all the mass at zero. */
public final class Gamma implements Distribution {
    /** Up to this shape the textbook log density loses under three digits, and is quicker. */
    private static final double MODERATE_SHAPE = 50;

    private final double shape;
    private final double scale;
    private final boolean byRate;

    /** Worked out by the first density, so that draws never pay for it. Zero until then. */
    private volatile double logNormaliser;

    private Gamma(double shape, double scale, boolean byRate) {
        this.shape = Parameters.nonNegative("shape", shape);
        this.scale = scale;
        this.byRate = byRate;
    }

    public static Gamma of(double shape, double rate) {
        return new Gamma(shape, 1 / Parameters.nonNegative("rate", rate), true);
    }

    public static Gamma ofScale(double shape, double scale) {
        return new Gamma(shape, Parameters.nonNegative("scale", scale), false);
    }

    @Override
    public double logDensity(double x) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY) || isZero() || isInfinite()) {
            return x == 0 ? Tails.atEdge(isZero() ? 0 : shape, 1 / scale) : Tails.outside(x);
        }
        if (shape > MODERATE_SHAPE) {
            return SaddlePoint.logPoisson(shape - 1, x / scale) - log(scale);
        }
        double normaliser = logNormaliser;
        if (normaliser == 0) {
            normaliser = Special.lgamma(shape) + shape * log(scale);
            logNormaliser = normaliser;
        }
        return (shape - 1) * log(x) - x / scale - normaliser;
    }

    @Override
    public double[] logDensityGradient(double x) {
        double byX = (shape == 1 ? 0 : (shape - 1) / x) - 1 / scale;
        double byShape = log(x / scale) - Special.digamma(shape);
        return new double[] {byX, byShape, byRate ? shape * scale - x : (x / scale - shape) / scale};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        if (isZero() || isInfinite()) {
            return Tails.ofPoint(isZero() ? Double.MIN_VALUE : Double.POSITIVE_INFINITY, x, lowerTail, log);
        }
        return Incomplete.gamma(shape, x / scale, lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        // Wilson and Hilferty (1931): the cube root is nearly normal.
        double root = 1 - 1 / (9 * shape) + Normal.STANDARD.quantile(p, lowerTail, log) / (3 * Math.sqrt(shape));
        return Quantiles.positive(this, p, lowerTail, log, shape * scale * Math.max(root * root * root, 0.01));
    }

    @Override
    public double sample(RandomGenerator random) {
        return GammaSampler.sample(shape, scale, random);
    }

    private boolean isZero() {
        return shape == 0 || scale == 0;
    }

    private boolean isInfinite() {
        return Double.isInfinite(shape) || Double.isInfinite(scale);
    }
}

package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.pow;
import static org.sampler.math.Elementary.quickPow;

import java.util.random.RandomGenerator;

/** R's {@code weibull}. A draw inverts the upper tail at one uniform. */
public final class Weibull implements Distribution {
    private final double shape;
    private final double scale;

    private Weibull(double shape, double scale) {
        this.shape = shape;
        this.scale = scale;
    }

    /** As in R, a scale of zero can be drawn from and nothing else. */
    public static Weibull of(double shape, double scale) {
        Parameters.finite("shape", shape);
        Parameters.finite("scale", scale);
        return new Weibull(Parameters.positive("shape", shape), Parameters.nonNegative("scale", scale));
    }

    @Override
    public double logDensity(double x) {
        double z = x / Parameters.positive("scale", scale);
        if (!(z > 0 && z < Double.POSITIVE_INFINITY)) {
            return z == 0 ? Tails.atEdge(shape, 1 / scale) : Tails.outside(x);
        }
        return log(shape / scale) + (shape - 1) * log(z) - pow(z, shape);
    }

    @Override
    public double[] logDensityGradient(double x) {
        double excess = pow(x / scale, shape) - 1;
        double byX = shape == 1 ? -1 / scale : (-1 - shape * excess) / x;
        return new double[] {byX, 1 / shape - log(x / scale) * excess, shape * excess / scale};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        double z = Math.max(x, 0) / Parameters.positive("scale", scale);
        double hazard = pow(z, shape);
        return lowerTail && log && hazard < Double.MIN_NORMAL
                ? shape * log(z)
                : Tails.fromLog(0 - hazard, !lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        double hazard = 0 - Tails.toLog(p, !lowerTail, log);
        double z = lowerTail && log && hazard < Double.MIN_NORMAL ? exp(p / shape) : pow(hazard, 1 / shape);
        return Parameters.positive("scale", scale) * z;
    }

    @Override
    public double sample(RandomGenerator random) {
        return scale == 0 ? 0 : scale * quickPow(-log(random.nextDouble()), 1 / shape);
    }
}

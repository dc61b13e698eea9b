package org.sampler.distribution;

import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;

/** R's {@code cauchy}. A draw is the tangent of one uniform angle between 0 and pi. */
public final class Cauchy implements Distribution {
    /** What rounding takes off pi / 2. */
    private static final double HALF_PI_REMAINDER = 6.123233995736766e-17;

    private final double location;
    private final double scale;

    private Cauchy(double location, double scale) {
        this.location = location;
        this.scale = scale;
    }

    /** As in R, a scale of zero has draws and quantiles but no density. */
    public static Cauchy of(double location, double scale) {
        Parameters.finite("scale", scale);
        return new Cauchy(Parameters.number("location", location), Parameters.nonNegative("scale", scale));
    }

    @Override
    public double density(double x) {
        double z = standardise(x);
        return 1 / (Math.PI * scale * (1 + z * z));
    }

    @Override
    public double logDensity(double x) {
        double z = Math.abs(standardise(x));
        return z < 1e100 ? -log(Math.PI * scale * (1 + z * z)) : -log(Math.PI * scale) - 2 * log(z);
    }

    @Override
    public double[] logDensityGradient(double x) {
        double z = standardise(x);
        double pull = 2 / (z + 1 / z) / scale;
        return new double[] {-pull, pull, z * pull - 1 / scale};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        double z = standardise(x);
        return Tails.fromPlain(StrictMath.atan(1 / Math.abs(z)) / Math.PI, (z < 0) == lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        double below = Tails.toPlain(p, lowerTail, log);
        if (scale == 0 && !Double.isNaN(below)) {
            return location;
        }
        double tail = Math.min(below, Tails.toPlain(p, !lowerTail, log));
        double distance = tail == 0.25 ? 1 : tail > 0.25 ? tan(Math.PI * (0.5 - tail)) : 1 / tan(Math.PI * tail);
        return location + scale * (below < 0.5 ? -distance : distance);
    }

    @Override
    public double sample(RandomGenerator random) {
        return scale > 0 && Double.isFinite(location)
                ? location + scale * tan(Math.PI * random.nextDouble())
                : location;
    }

    private double standardise(double x) {
        return (x - location) / Parameters.positive("scale", scale);
    }

    /** For angles from 0 to pi, by Lambert's continued fraction. Several times quicker than StrictMath's. */
    private static double tan(double angle) {
        double quarterTurns = Math.rint(angle * (2 / Math.PI));
        double r = angle - quarterTurns * (Math.PI / 2) - quarterTurns * HALF_PI_REMAINDER;
        double w = r * r;
        double sine = r * (34459425 + w * (-4729725 + w * (135135 + w * (w - 990))));
        double cosine = 34459425 + w * (-16216200 + w * (945945 + w * (45 * w - 13860)));
        // One for the middle quarter turn and else zero: choosing by weights takes no branch.
        double odd = quarterTurns * (2 - quarterTurns);
        return (sine * (1 - odd) - cosine * odd) / (cosine * (1 - odd) + sine * odd);
    }
}

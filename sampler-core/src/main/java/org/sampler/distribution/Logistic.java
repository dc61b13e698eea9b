package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;
import org.sampler.math.LogSpace;

/** R's {@code logis}. A draw inverts one uniform. */
public final class Logistic implements Distribution {
    private final double location;
    private final double scale;

    private Logistic(double location, double scale) {
        this.location = location;
        this.scale = scale;
    }

    /** As in R, a scale of zero has draws and quantiles but no density. */
    public static Logistic of(double location, double scale) {
        Parameters.finite("scale", scale);
        return new Logistic(Parameters.number("location", location), Parameters.nonNegative("scale", scale));
    }

    @Override
    public double density(double x) {
        double odds = exp(-Math.abs(standardise(x)));
        return odds / (scale * (1 + odds) * (1 + odds));
    }

    @Override
    public double logDensity(double x) {
        double distance = Math.abs(standardise(x));
        double total = 1 + exp(-distance);
        return -(distance + log(scale * total * total));
    }

    @Override
    public double[] logDensityGradient(double x) {
        double z = standardise(x);
        double pull = StrictMath.tanh(z / 2) / scale;
        return new double[] {-pull, pull, z * pull - 1 / scale};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        double logOddsAgainst = lowerTail ? -standardise(x) : standardise(x);
        return log ? 0 - LogSpace.log1pExp(logOddsAgainst) : 1 / (1 + exp(logOddsAgainst));
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        if (Tails.isEnd(p, log)) {
            return Tails.end(p, lowerTail, log, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        double logOdds = log ? p - LogSpace.log1mExp(p) : logit(p);
        return location + scale * (lowerTail ? logOdds : -logOdds);
    }

    @Override
    public double sample(RandomGenerator random) {
        return scale > 0 && Double.isFinite(location) ? location + scale * logit(random.nextDouble()) : location;
    }

    static double logit(double p) {
        return log(p / (1 - p));
    }

    private double standardise(double x) {
        return (x - location) / Parameters.positive("scale", scale);
    }
}

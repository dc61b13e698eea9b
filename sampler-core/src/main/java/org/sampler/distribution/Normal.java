package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;
import org.sampler.math.StandardNormal;

/** R's {@code norm}. A draw takes one standard normal, or none when it is certain. */
public final class Normal implements Distribution {
    static final Normal STANDARD = new Normal(0, 1);

    private final double mean;
    private final double sd;

    private Normal(double mean, double sd) {
        this.mean = mean;
        this.sd = sd;
    }

    public static Normal of(double mean, double sd) {
        return new Normal(Parameters.number("mean", mean), Parameters.nonNegative("sd", sd));
    }

    @Override
    public double density(double x) {
        return sd == 0 ? exp(logDensity(x)) : StandardNormal.density((x - mean) / sd) / sd;
    }

    @Override
    public double logDensity(double x) {
        if (sd == 0) {
            return x == mean ? Double.POSITIVE_INFINITY : Tails.outside(x);
        }
        double z = (x - mean) / sd;
        return -(StandardNormal.LOG_SQRT_2_PI + 0.5 * z * z + log(sd));
    }

    @Override
    public double[] logDensityGradient(double x) {
        double z = (x - mean) / sd;
        return new double[] {-z / sd, z / sd, (z * z - 1) / sd};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        if (sd == 0) {
            return Tails.ofPoint(mean, x, lowerTail, log);
        }
        double z = (lowerTail ? x - mean : mean - x) / sd;
        return log ? StandardNormal.logCdf(z) : StandardNormal.cdf(z);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        if (Tails.isEnd(p, log)) {
            return Tails.end(p, lowerTail, log, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        double z = log ? StandardNormal.quantileOfLog(p) : StandardNormal.quantile(p);
        return mean + sd * (lowerTail ? z : -z);
    }

    @Override
    public double sample(RandomGenerator random) {
        Parameters.finite("sd", sd);
        return sd > 0 && Double.isFinite(mean) ? mean + sd * random.nextGaussian() : mean;
    }
}

package org.sampler.distribution;

import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;

import java.util.random.RandomGenerator;
import org.sampler.math.Special;

/** R's central {@code f}. A draw takes a chi-squared for each finite df, the numerator's first. */
public final class FisherF implements Distribution {
    /** A beta shape that no double can tell from an infinite one. */
    private static final double LIMITING_SHAPE = 1e50;

    private final double df1;
    private final double df2;

    private FisherF(double df1, double df2) {
        this.df1 = df1;
        this.df2 = df2;
    }

    public static FisherF of(double df1, double df2) {
        return new FisherF(Parameters.positive("df1", df1), Parameters.positive("df2", df2));
    }

    @Override
    public double logDensity(double x) {
        if (Double.isInfinite(df1) && Double.isInfinite(df2)) {
            return Normal.of(1, 0).logDensity(x);
        }
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
            return x == 0 ? Tails.atEdge(df1 / 2, 1) : Tails.outside(x);
        }
        double a = shape(df1);
        double b = shape(df2);
        return Incomplete.logBetaKernel(a, b, x / (x + b / a), b / a / (x + b / a)) - log(x);
    }

    @Override
    public double[] logDensityGradient(double x) {
        double a = shape(df1);
        double b = shape(df2);
        double excess = (x - 1) / (a * x + b);
        double digammaOfSum = Special.digamma(a + b);
        return new double[] {
            (-a * b * excess - 1) / x,
            0.5 * (digammaOfSum - Special.digamma(a) - log1p(b / (a * x)) - b * excess),
            0.5 * (digammaOfSum - Special.digamma(b) - log1p(a * x / b) + a * excess)
        };
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
            return Tails.ofPoint(1, x, lowerTail, log);
        }
        double a = shape(df1);
        double b = shape(df2);
        return Incomplete.beta(a, b, x / (x + b / a), b / a / (x + b / a), lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        if (Double.isInfinite(df1) && Double.isInfinite(df2) && !Tails.isEnd(p, log)) {
            return 1;
        }
        return Quantiles.positive(this, p, lowerTail, log, 1);
    }

    @Override
    public double sample(RandomGenerator random) {
        return ChiSquared.sampleMeanSquare(df1, random) / ChiSquared.sampleMeanSquare(df2, random);
    }

    private static double shape(double df) {
        return Math.min(df / 2, LIMITING_SHAPE);
    }
}

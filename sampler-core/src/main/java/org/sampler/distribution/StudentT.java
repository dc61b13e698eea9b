package org.sampler.distribution;

import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;

import java.util.random.RandomGenerator;
import org.sampler.math.LogSpace;
import org.sampler.math.Special;

/** R's central {@code t}. A draw takes a normal, then a chi-squared unless df is infinite. */
public final class StudentT implements Distribution {
    /** Past this many times the square root of df, the tail is a pure power and squaring x might overflow. */
    private static final double FAR = 1e100;

    private final double df;

    /** Worked out by the first density, so that draws never pay for it. Zero until then. */
    private volatile double logNormaliser;

    private StudentT(double df) {
        this.df = df;
    }

    public static StudentT of(double df) {
        return new StudentT(Parameters.positive("df", df));
    }

    @Override
    public double logDensity(double x) {
        if (Double.isInfinite(df)) {
            return Normal.STANDARD.logDensity(x);
        }
        double normaliser = logNormaliser;
        if (normaliser == 0) {
            normaliser = Special.lbeta(df / 2, 0.5) + 0.5 * log(df);
            logNormaliser = normaliser;
        }
        return -0.5 * (df + 1) * logSpread(x) - normaliser;
    }

    @Override
    public double[] logDensityGradient(double x) {
        if (Double.isInfinite(df)) {
            return new double[] {-x, 0};
        }
        double pull = (df + 1) / (df / x + x);
        double digammas = Special.digamma((df + 1) / 2) - Special.digamma(df / 2);
        return new double[] {-pull, 0.5 * (digammas - logSpread(x) + (x * pull - 1) / df)};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        if (Double.isInfinite(df) || x == 0) {
            return Normal.STANDARD.cdf(x, lowerTail, log);
        }
        double ratio = x / df * x;
        double logBothTails = ratio > FAR * FAR
                ? -0.5 * df * logSpread(x) - Special.lbeta(df / 2, 0.5) - log(df / 2)
                : Incomplete.beta(df / 2, 0.5, 1 / (1 + ratio), ratio / (1 + ratio), true, true);
        return Tails.fromLog(logBothTails - LogSpace.LN_2, (x < 0) == lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        double z = Normal.STANDARD.quantile(p, lowerTail, log);
        if (Double.isInfinite(df) || z == 0 || !Double.isFinite(z)) {
            return z;
        }
        double guess = Math.abs(z) * (1 + (z * z + 1) / (4 * df));
        return Math.copySign(Quantiles.positive(this, p, (z > 0) == lowerTail, log, guess), z);
    }

    @Override
    public double sample(RandomGenerator random) {
        return random.nextGaussian() / Math.sqrt(ChiSquared.sampleMeanSquare(df, random));
    }

    /** {@code log(1 + x^2 / df)}. */
    private double logSpread(double x) {
        double ratio = x / df * x;
        return ratio > FAR * FAR ? 2 * log(Math.abs(x)) - log(df) : log1p(ratio);
    }
}

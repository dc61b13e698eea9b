package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;
import static org.sampler.math.Elementary.quickPow;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.math.Special;

/** R's central {@code beta}. A shape of zero or infinity puts the mass at 0, 1/2 or 1, or half at each end. */
public final class Beta implements Distribution {
    /** While either shape is below this, the textbook log density loses under three digits, and is quicker. */
    private static final double MODERATE_SHAPE = 50;

    private final double shape1;
    private final double shape2;
    private final boolean isModerate;

    /** Worked out by the first density, so that draws never pay for it. Threads that race get equal values. */
    private @Nullable Normaliser normaliser;

    private Beta(double shape1, double shape2) {
        this.shape1 = shape1;
        this.shape2 = shape2;
        this.isModerate = shape1 > 0 && shape2 > 0 && shape1 + shape2 <= MODERATE_SHAPE;
    }

    public static Beta of(double shape1, double shape2) {
        return new Beta(Parameters.nonNegative("shape1", shape1), Parameters.nonNegative("shape2", shape2));
    }

    @Override
    public double density(double x) {
        if (x > 0 && x < 1 && isModerate) {
            double kernel = quickPow(x, shape1 - 1) * quickPow(1 - x, shape2 - 1);
            if (kernel >= Double.MIN_NORMAL) {
                return kernel * normaliser().reciprocal;
            }
        }
        return exp(logDensity(x));
    }

    @Override
    public double logDensity(double x) {
        if (!(x > 0 && x < 1) || isDegenerate()) {
            return logDensityAtLimits(x);
        }
        if (shape1 > MODERATE_SHAPE && shape2 > MODERATE_SHAPE) {
            return Incomplete.logBetaKernel(shape1, shape2, x, 1 - x) - log(x * (1 - x));
        }
        return (shape1 - 1) * log(x) + (shape2 - 1) * log1p(-x) - normaliser().log;
    }

    private Normaliser normaliser() {
        Normaliser known = normaliser;
        if (known == null) {
            double logBeta = Special.lbeta(shape1, shape2);
            known = new Normaliser(logBeta, exp(-logBeta));
            normaliser = known;
        }
        return known;
    }

    private double logDensityAtLimits(double x) {
        if (isDegenerate()) {
            return (isSplit() ? x == 0 || x == 1 : x == point()) ? Double.POSITIVE_INFINITY : Tails.outside(x);
        }
        return x == 0 ? Tails.atEdge(shape1, shape2) : x == 1 ? Tails.atEdge(shape2, shape1) : Tails.outside(x);
    }

    @Override
    public double[] logDensityGradient(double x) {
        double digammaOfSum = Special.digamma(shape1 + shape2);
        return new double[] {
            (shape1 == 1 ? 0 : (shape1 - 1) / x) - (shape2 == 1 ? 0 : (shape2 - 1) / (1 - x)),
            log(x) - Special.digamma(shape1) + digammaOfSum,
            log1p(-x) - Special.digamma(shape2) + digammaOfSum
        };
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        if (isDegenerate() && x > 0 && x < 1) {
            return isSplit() ? Tails.fromPlain(0.5, lowerTail, log) : Tails.ofPoint(point(), x, lowerTail, log);
        }
        return Incomplete.beta(shape1, shape2, x, 1 - x, lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        if (Tails.isEnd(p, log)) {
            return Tails.end(p, lowerTail, log, 0, 1);
        }
        if (isDegenerate()) {
            return isSplit() ? 0.5 + 0.5 * Math.signum(Tails.toPlain(p, lowerTail, log) - 0.5) : point();
        }
        // Solves for the distance to the nearer end, which doubles resolve more finely.
        boolean nearZero = (p < cdf(0.5, lowerTail, log)) == lowerTail;
        Beta facing = nearZero ? this : new Beta(shape2, shape1);
        double guess = Math.min(0.5, facing.shape1 / (shape1 + shape2));
        double distance = Quantiles.positive(facing, p, nearZero == lowerTail, log, guess);
        return nearZero ? distance : 1 - distance;
    }

    @Override
    public double sample(RandomGenerator random) {
        if (isDegenerate()) {
            return !isSplit() ? point() : random.nextDouble() < 0.5 ? 0 : 1;
        }
        return suitsGammas(random)
                ? byGammas(random)
                : BetaSampler.of(shape1, shape2).sample(random);
    }

    @Override
    public Sampler sampler() {
        return isDegenerate() ? this : new Prepared(BetaSampler.of(shape1, shape2));
    }

    private boolean suitsGammas(RandomGenerator random) {
        return QuickGamma.suits(shape1, random) && QuickGamma.suits(shape2, random);
    }

    private double byGammas(RandomGenerator random) {
        double first = QuickGamma.sample(shape1, random);
        double second = QuickGamma.sample(shape2, random);
        // Dividing the smaller keeps every double near 1 within reach.
        return first < 0x1p10 * second ? first / (first + second) : 1 - second / (first + second);
    }

    private boolean isDegenerate() {
        return !(shape1 > 0 && shape2 > 0 && shape1 + shape2 < Double.POSITIVE_INFINITY);
    }

    private boolean isSplit() {
        return shape1 == 0 && shape2 == 0;
    }

    private double point() {
        return shape1 == shape2 ? 0.5 : shape1 < shape2 ? 0 : 1;
    }

    /** Cheng's sampler with its set-up done, for the streams that use it. */
    private final class Prepared implements BulkSampler {
        private final Sampler cheng;

        Prepared(Sampler cheng) {
            this.cheng = cheng;
        }

        @Override
        public double sample(RandomGenerator random) {
            return suitsGammas(random) ? byGammas(random) : cheng.sample(random);
        }

        @Override
        public void fill(RandomGenerator random, double[] draws) {
            if (cheng instanceof BulkSampler bulk && !suitsGammas(random)) {
                bulk.fill(random, draws);
            } else {
                Arrays.setAll(draws, i -> sample(random));
            }
        }
    }

    /** Two forms of the beta function of the shapes. */
    private record Normaliser(double log, double reciprocal) {}
}

package org.sampler.compile;

import static org.sampler.compile.Slopes.times;
import static org.sampler.math.Elementary.exp;

import org.sampler.distribution.Distribution;
import org.sampler.expression.DistributionFunction.Kind;
import org.sampler.expression.Family;
import org.sampler.math.Elementary;

/** The derivative of a d, p or q function, when its first argument and its parameters a and b move with x. */
record DistributionSlopes(Family family, Kind kind, boolean lowerTail, boolean log) {
    /** Below this log probability, the hazard is better given by its asymptote than by a difference of huge logs. */
    private static final double FAR_TAIL = -1e8;

    double of(double x, double a, double b, double slopeX, double slopeA, double slopeB) {
        Distribution distribution = family.of(a, b);
        if (kind == Kind.D) {
            double[] gradient = distribution.logDensityGradient(x);
            double slope = times(gradient[0], slopeX)
                    + times(gradient[1], slopeA)
                    + times(gradient[gradient.length - 1], slopeB);
            double logDensity = distribution.logDensity(x);
            return logDensity == Double.NEGATIVE_INFINITY ? 0 : log ? slope : slope * exp(logDensity);
        }
        if (kind == Kind.P) {
            double slope = ofLogTail(x, a, b, family.isDiscrete() ? 0 : slopeX, slopeA, slopeB);
            return log ? slope : slope * distribution.cdf(x, lowerTail, false);
        }
        if (family.isDiscrete()) {
            return 0;
        }
        // The quantile moves so that its tail keeps up with p.
        double q = distribution.quantile(x, lowerTail, log);
        return ((log ? slopeX : slopeX / x) - ofLogTail(q, a, b, 0, slopeA, slopeB)) / ofLogTail(q, a, b, 1, 0, 0);
    }

    private double ofLogTail(double q, double a, double b, double slopeQ, double slopeA, double slopeB) {
        Distribution distribution = family.of(a, b);
        double x = family.isDiscrete() ? Math.floor(q + 1e-7) : q;
        double logTail = distribution.cdf(x, lowerTail, true);
        double logDensity = distribution.logDensity(x);
        if (logTail == Double.NEGATIVE_INFINITY || logDensity == Double.NEGATIVE_INFINITY) {
            return 0;
        }
        double hazard = logTail < FAR_TAIL && !family.isDiscrete()
                ? distribution.logDensityGradient(x)[0]
                : (lowerTail ? 1 : -1) * exp(logDensity - logTail);
        double shiftA = shiftByFirst(x, a, b);
        double shiftB = shiftBySecond(x, a, b);
        double byA = slopeA == 0 ? 0 : Double.isNaN(shiftA) ? byShape(x, a, b, true) : hazard * shiftA;
        double byB = slopeB == 0 ? 0 : Double.isNaN(shiftB) ? byShape(x, a, b, false) : hazard * shiftB;
        return times(hazard, slopeQ) + byA * slopeA + byB * slopeB;
    }

    /** The derivative of the CDF by the first parameter, over the density; NaN where that has no closed form. */
    private double shiftByFirst(double x, double a, double b) {
        return switch (family) {
            case NORMAL, CAUCHY, LOGISTIC, POISSON -> -1;
            case UNIFORM -> (x - b) / (b - a);
            case EXPONENTIAL -> x / a;
            case LOG_NORMAL -> -x;
            case WEIBULL -> x * Elementary.log(x / b) / a;
            case GEOMETRIC -> (1 + x) / a;
            default -> Double.NaN;
        };
    }

    private double shiftBySecond(double x, double a, double b) {
        return switch (family) {
            case NORMAL, CAUCHY, LOGISTIC -> (a - x) / b;
            case UNIFORM -> (a - x) / (b - a);
            case GAMMA -> x / b;
            case GAMMA_SCALE, WEIBULL -> -x / b;
            case LOG_NORMAL -> x * (a - Elementary.log(x)) / b;
            case BINOMIAL -> (x - a) / (1 - b);
            case NEGATIVE_BINOMIAL -> (a + x) / b;
            case NEGATIVE_BINOMIAL_MEAN -> -(a + x) / (a + b);
            default -> Double.NaN;
        };
    }

    /** A five-point difference, good to about ten digits: a tail changes over about the square root of a shape. */
    private double byShape(double x, double a, double b, boolean first) {
        if (family == Family.BINOMIAL) {
            return Double.NaN;
        }
        double shape = first ? a : b;
        double step = 2e-3 * Math.min(shape, Math.sqrt(shape));
        double sum = 0;
        for (int k = -2; k <= 2; k++) {
            double moved = shape + k * step;
            double weight = Math.abs(k) == 1 ? 8 * k : -k / 2.0;
            sum += weight * (first ? family.of(moved, b) : family.of(a, moved)).cdf(x, lowerTail, true);
        }
        return sum / (12 * step);
    }
}

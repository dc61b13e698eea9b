package org.sampler.distribution;

import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;

import org.sampler.math.Special;
import org.sampler.math.Stirling;

/**
 * The regularised incomplete beta and gamma functions. Each works out the logarithm of the tail on the far side of the
 * mean, and the other tail from that. Gamma's lower tail is the limit of beta's as b grows with {@code b x} fixed.
 */
final class Incomplete {
    /** Below this shape the far tail can be nearly 1, so its logarithm is needed to full relative precision. */
    private static final double SMALL_SHAPE = 0.25;

    /** From this shape on, the fractions are slow near the mean and a skewed normal is as accurate. */
    private static final double HUGE_SHAPE = 1e12;

    private static final double HUGE_SHAPE_DEVIANCE = 2;
    private static final double PRECISION = 0x1p-52;

    private Incomplete() {}

    /** A tail of Beta(a, b) at x, given also {@code y = 1 - x}. */
    static double beta(double a, double b, double x, double y, boolean lowerTail, boolean log) {
        if (!(x > 0 && y > 0)) {
            return Tails.ofPoint(0, x - y, lowerTail, log);
        }
        double shortfall = a * y - b * x;
        if (Math.min(a, b) > HUGE_SHAPE) {
            double deviance = SaddlePoint.binomialDeviance(a, b, x, y);
            if (deviance < HUGE_SHAPE_DEVIANCE) {
                double skewness = 2 * (b - a) / (a + b) * Math.sqrt(1 / a + 1 / b);
                return skewedNormal(deviance, shortfall, skewness, lowerTail, log);
            }
        }
        // Either choice leaves its fraction a leading term of at least half the usual size.
        return shortfall + 0.5 * (y - x) > 0
                ? Tails.fromLog(logLowerBeta(a, b, x, y, shortfall), lowerTail, log)
                : Tails.fromLog(logLowerBeta(b, a, y, x, -shortfall), !lowerTail, log);
    }

    /** A tail of Gamma(a, 1) at z. */
    static double gamma(double a, double z, boolean lowerTail, boolean log) {
        if (!(z > 0 && z < Double.POSITIVE_INFINITY)) {
            return Tails.ofPoint(1, z, lowerTail, log);
        }
        double shortfall = a - z;
        if (a > HUGE_SHAPE && SaddlePoint.deviance(a, z) < HUGE_SHAPE_DEVIANCE) {
            return skewedNormal(SaddlePoint.deviance(a, z), shortfall, 2 / Math.sqrt(a), lowerTail, log);
        }
        if (shortfall <= -1) {
            return Tails.fromLog(
                    SaddlePoint.logPoisson(a, z) + log(a) - log(upperGammaFraction(a, z)), !lowerTail, log);
        }
        double logLower = a < SMALL_SHAPE
                ? a * log(z) - Special.lgamma1p(a) + log1p(a * lowerSeries(a, z, 0))
                : SaddlePoint.logPoisson(a, z) + log(a / lowerFraction(a, z, 0, shortfall));
        return Tails.fromLog(logLower, lowerTail, log);
    }

    /** The logarithm of {@code x^a y^b / B(a, b)}. */
    static double logBetaKernel(double a, double b, double x, double y) {
        return SaddlePoint.logBinomial(a, b, x, y) - log(1 / a + 1 / b);
    }

    private static double logLowerBeta(double a, double b, double x, double y, double shortfall) {
        if (a < SMALL_SHAPE) {
            return a * log(x) + Stirling.logGammaRise(b, a) - Special.lgamma1p(a) + log1p(a * lowerSeries(a, b * x, x));
        }
        return logBetaKernel(a, b, x, y) - log(lowerFraction(a, b * x, x, shortfall));
    }

    /** The power series of the lower tail, after its first term. */
    private static double lowerSeries(double a, double bx, double x) {
        double sum = 0;
        double term = 1;
        for (int n = 1; Math.abs(term) > PRECISION * Math.abs(sum); n++) {
            term *= x - bx / n;
            sum += term / (a + n);
        }
        return sum;
    }

    /** The kernel over the lower tail: the fraction of DiDonato and Morris (1992), by Lentz's method. */
    private static double lowerFraction(double a, double bx, double x, double shortfall) {
        var fraction = new Lentz(a / (a + 1) * (shortfall + 1));
        for (double m = 1; fraction.isMoving(); m++) {
            double width = a + (2 * m - 1);
            double shared = m * ((bx - m * x) / width);
            fraction.add(
                    (a + (m - 1)) / width * (bx + (a + (m - 1)) * x) * shared,
                    m + shared + (a + m) / (width + 2) * (shortfall + 1 + m * (2 - x)));
        }
        return fraction.value;
    }

    /** The kernel over the upper tail: Legendre's fraction. */
    private static double upperGammaFraction(double a, double z) {
        var fraction = new Lentz(z - a + 1);
        for (double m = 1; fraction.isMoving(); m++) {
            fraction.add(m * (a - m), z - a + 1 + 2 * m);
        }
        return fraction.value;
    }

    private static double skewedNormal(
            double deviance, double shortfall, double skewness, boolean lowerTail, boolean log) {
        double z = Math.copySign(Math.sqrt(2 * deviance), -shortfall) + skewness / 6;
        return Normal.STANDARD.cdf(z, lowerTail, log);
    }

    /** A continued fraction evaluated from the front, one term at a time. */
    private static final class Lentz {
        private double value;
        private double numeratorRatio;
        private double denominatorRatio = Double.POSITIVE_INFINITY;
        private double change;

        Lentz(double leadingTerm) {
            value = leadingTerm;
            numeratorRatio = leadingTerm;
        }

        void add(double numerator, double denominator) {
            numeratorRatio = denominator + numerator / numeratorRatio;
            denominatorRatio = denominator + numerator / denominatorRatio;
            change = numeratorRatio / denominatorRatio;
            value *= change;
        }

        boolean isMoving() {
            return Math.abs(change - 1) > PRECISION;
        }
    }
}

package org.sampler.math;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;
import static org.sampler.math.Elementary.pow;

/** R's special functions, under R's names and with its results at poles and infinities. */
public final class Special {
    /** Chebyshev interpolant of {@code lgamma(2 + t) / t} on [-1/2, 1/2], in powers of t. */
    private static final double[] LOG_GAMMA_NEAR_TWO = {
        0.42278433509846713,
        0.3224670334241132,
        -0.06735230105319563,
        0.02058080842778338,
        -0.007385551028935545,
        0.002890510330865901,
        -0.0011927539009983087,
        0.0005096695196526673,
        -0.00022315497746292723,
        9.945761692157133e-05,
        -4.4923727564247656e-05,
        2.050601970174762e-05,
        -9.45628851510172e-06,
        4.3828545383846665e-06,
        -1.9743106888421067e-06,
        9.242852225162277e-07,
        -5.811277768921246e-07,
        2.7475390051909663e-07
    };

    // Asymptotic series in 1 / x^2, from the Bernoulli numbers.
    private static final double[] DIGAMMA_SERIES = {
        1.0 / 12, -1.0 / 120, 1.0 / 252, -1.0 / 240, 1.0 / 132, -691.0 / 32760, 1.0 / 12
    };
    private static final double[] TRIGAMMA_SERIES = {
        1.0 / 6, -1.0 / 30, 1.0 / 42, -1.0 / 30, 5.0 / 66, -691.0 / 2730, 7.0 / 6, -3617.0 / 510
    };

    /** The gamma function overflows past this. */
    private static final double LARGEST_GAMMA_ARGUMENT = 171.7;

    /** From this many factors on, a binomial coefficient is no longer multiplied out. */
    private static final int FEW_FACTORS = 30;

    private Special() {}

    /** R's {@code ^}, which differs from {@link Elementary#pow} at 1, signed zero and the infinities. */
    public static double power(double base, double exponent) {
        if (exponent == 2) {
            return base * base;
        }
        if (base == 1) {
            return 1;
        }
        if (base < 0 && !isWhole(exponent)) {
            return Double.NaN;
        }
        return pow(base + 0.0, exponent);
    }

    public static double gamma(double x) {
        if (x <= 0) {
            return x == Math.rint(x) ? Double.NaN : Math.PI / (sinPi(x) * -x) / gamma(-x);
        }
        if (x > LARGEST_GAMMA_ARGUMENT) {
            return Double.POSITIVE_INFINITY;
        }
        if (x < 1.5) {
            return exp(lgamma1p(x)) / x;
        }
        double product = 1;
        double reduced = x;
        while (reduced > 2.5) {
            product *= --reduced;
        }
        return product * exp(lgammaOfTwoPlus(reduced - 2));
    }

    public static double factorial(double x) {
        return gamma(x + 1);
    }

    /** The logarithm of the absolute value of the gamma function. */
    public static double lgamma(double x) {
        if (Double.isInfinite(x) || (x <= 0 && isWhole(x))) {
            return Double.POSITIVE_INFINITY;
        }
        if (x < 0) {
            return log(Math.PI) - log(Math.abs(sinPi(x))) - lgamma1p(-x);
        }
        if (x < 1.5) {
            return x < 0.5 ? lgamma1p(x) - log(x) : lgamma1p(x - 1);
        }
        if (x >= Stirling.SERIES_START) {
            return (x - 0.5) * log(x) - x + StandardNormal.LOG_SQRT_2_PI + Stirling.error(x);
        }
        double product = 1;
        double reduced = x;
        while (reduced > 2.5) {
            product *= --reduced;
        }
        return log(product) + lgammaOfTwoPlus(reduced - 2);
    }

    /** {@code lgamma(1 + x)}, accurate for small x. */
    public static double lgamma1p(double x) {
        return Math.abs(x) <= 0.5 ? lgammaOfTwoPlus(x) - log1p(x) : lgamma(1 + x);
    }

    private static double lgammaOfTwoPlus(double t) {
        return t == 0 ? 0 : t * Polynomial.at(t, LOG_GAMMA_NEAR_TWO);
    }

    public static double digamma(double x) {
        if (x <= 0) {
            double fraction = x - Math.rint(x);
            return fraction == 0 ? Double.NaN : digamma(1 - x) - Math.PI / StrictMath.tan(Math.PI * fraction);
        }
        double sum = 0;
        double shifted = x;
        for (; shifted < Stirling.SERIES_START; shifted++) {
            sum -= 1 / shifted;
        }
        double w = 1 / (shifted * shifted);
        return sum + log(shifted) - 0.5 / shifted - w * Polynomial.at(w, DIGAMMA_SERIES);
    }

    public static double trigamma(double x) {
        if (x <= 0) {
            double reflected = Math.PI / sinPi(x);
            return reflected * reflected - trigamma(1 - x);
        }
        double sum = 0;
        double shifted = x;
        for (; shifted < Stirling.SERIES_START; shifted++) {
            sum += 1 / (shifted * shifted);
        }
        double w = 1 / (shifted * shifted);
        return sum + 0.5 * w + (1 + w * Polynomial.at(w, TRIGAMMA_SERIES)) / shifted;
    }

    public static double beta(double a, double b) {
        return a > 0 && b > 0 && a + b < 171 ? gamma(a) / gamma(a + b) * gamma(b) : exp(lbeta(a, b));
    }

    public static double lbeta(double a, double b) {
        double small = Math.min(a, b);
        double large = Math.max(a, b);
        if (!(small > 0)) {
            return small == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        }
        if (Double.isInfinite(large)) {
            return Double.NEGATIVE_INFINITY;
        }
        double sum = small + large;
        if (large < Stirling.SERIES_START) {
            return lgamma(small) + lgamma(large) - lgamma(sum);
        }
        // The large terms of Stirling's formula are cancelled on paper.
        double rest = Stirling.error(large) - Stirling.error(sum) - (large - 0.5) * log1p(small / large);
        if (small < Stirling.SERIES_START) {
            return lgamma(small) + small - small * log(sum) + rest;
        }
        return StandardNormal.LOG_SQRT_2_PI
                + Stirling.error(small)
                + small * log(small / sum)
                - 0.5 * log(small)
                + rest;
    }

    /** For any real n; k is rounded to a whole number. */
    public static double choose(double n, double k) {
        if (Double.isNaN(n) || Double.isNaN(k)) {
            return Double.NaN;
        }
        boolean counting = n >= 0 && isWhole(n);
        double factors = counting ? Math.min(Math.rint(k), n - Math.rint(k)) : Math.rint(k);
        if (factors < 0) {
            return 0;
        }
        double product = 1;
        if (factors < FEW_FACTORS) {
            for (int j = 1; j <= factors; j++) {
                product *= (n - (j - 1)) / j;
            }
        } else {
            double negativeFactors = counting ? 0 : Math.max(0, factors - Math.max(0, Math.ceil(n)));
            product = (negativeFactors % 2 == 0 ? 1 : -1) * exp(lchoose(n, factors));
        }
        return isWhole(n) ? Math.rint(product) : product;
    }

    /** The logarithm of the absolute value of {@link #choose}. */
    public static double lchoose(double n, double k) {
        double factors = Math.rint(k);
        if (Double.isNaN(n) || Double.isNaN(k)) {
            return Double.NaN;
        }
        if (factors < 2) {
            return factors < 0 ? Double.NEGATIVE_INFINITY : factors == 0 ? 0 : log(Math.abs(n));
        }
        if (n < 0) {
            return lchoose(factors - n - 1, factors);
        }
        if (isWhole(n) && n - factors < 2) {
            return lchoose(n, n - factors);
        }
        if (n < factors - 1) {
            return lbeta(n + 1, factors - n) + log(Math.abs(sinPi(n)) / Math.PI);
        }
        return -log1p(n) - lbeta(n - factors + 1, factors + 1);
    }

    private static boolean isWhole(double x) {
        return x - Math.rint(x) == 0;
    }

    private static double sinPi(double x) {
        double nearest = Math.rint(x);
        double sine = StrictMath.sin(Math.PI * (x - nearest));
        return nearest % 2 == 0 ? sine : -sine;
    }
}

package org.sampler.expression;

import org.sampler.math.Elementary;
import org.sampler.math.LogSpace;
import org.sampler.math.Special;

/** The arithmetic that R defines differently from Java, or that Java lacks. */
final class Scalars {
    private static final double LOG10_2 = 0.3010299956639812;
    private static final double LN_10 = 2.302585092994046;

    private Scalars() {}

    /** The remainder with the sign of the divisor. */
    static double modulo(double a, double b) {
        double times = Math.floor(a / b);
        // One fused step is exact while the quotient is, and far quicker than %.
        double remainder = Math.abs(times) < 0x1p52 && Double.isFinite(b) ? Math.fma(-times, b, a) : a % b;
        return opposed(remainder, b) ? remainder + b : remainder + 0.0;
    }

    /** The quotient that goes with {@link #modulo}: 1 %/% 0.1 is 9, as 0.1 is a shade over a tenth. */
    static double quotient(double a, double b) {
        double times = Math.floor(a / b);
        if (!(Math.abs(times) < 0x1p52)) {
            return times;
        }
        double remainder = times == 0 ? a : Math.fma(-times, b, a);
        return opposed(remainder, b) ? times - 1 : times + 0.0;
    }

    private static boolean opposed(double remainder, double divisor) {
        return divisor > 0 ? remainder < 0 : remainder > 0;
    }

    /** Exact at the powers of two. */
    static double log2(double x) {
        if (x > 0 && x < Double.MIN_NORMAL) {
            return log2(x * 0x1p54) - 54;
        }
        int exponent = x > 0 && x < 0x1p1023 ? Math.getExponent(x * Math.sqrt(2)) : x > 0 ? 1023 : 0;
        return exponent + Elementary.log(Math.scalb(x, -exponent)) / LogSpace.LN_2;
    }

    /** Exact at the powers of ten, near which it takes the slow way. */
    static double log10(double x) {
        double quick = Elementary.log(x) / LN_10;
        return Math.abs(quick - Math.rint(quick)) > 1e-9 ? quick : StrictMath.log10(x);
    }

    static double log(double x, double base) {
        return base == 10 ? log10(x) : base == 2 ? log2(x) : Elementary.log(x) / Elementary.log(base);
    }

    /** As documented for R 4: the nearer of the two candidates as doubles, and the even one if they tie. */
    static double round(double x, double digits) {
        double places = Math.floor(digits + 0.5);
        if (Double.isNaN(places) || !Double.isFinite(x)) {
            return Double.isNaN(places) ? places : x;
        }
        if (places == 0 || places < -308) {
            return places == 0 ? Math.rint(x) : 0;
        }
        if (x == 0 || places > 308 || places + (Math.getExponent(x) + 0.5) * LOG10_2 > 15) {
            return x;
        }
        double size = Math.abs(x);
        double scale = Special.power(10, places);
        double units = Math.floor(size * scale);
        double down = units / scale;
        double up = Math.ceil(size * scale) / scale;
        boolean roundsDown = size - down < up - size || (size - down == up - size && Math.rint(units / 2) == units / 2);
        return Math.copySign(roundsDown ? down : up, x);
    }
}

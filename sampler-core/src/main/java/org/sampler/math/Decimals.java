package org.sampler.math;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Writes numbers as R does. {@link Double#toString} will not do, as its digits differ between JDKs. */
public final class Decimals {
    /** How many significant digits R prints by default. */
    public static final int R_DIGITS = 7;

    private Decimals() {}

    /** As R prints a number: seven significant digits at most. */
    public static String format(double x) {
        return format(x, R_DIGITS);
    }

    /** At most this many significant digits, in fixed notation unless scientific is shorter. */
    public static String format(double x, int digits) {
        if (Double.isNaN(x)) {
            return "NaN";
        }
        if (Double.isInfinite(x)) {
            return x > 0 ? "Inf" : "-Inf";
        }
        BigDecimal exact = new BigDecimal(x);
        BigDecimal rounded =
                exact.round(new MathContext(digits, RoundingMode.HALF_EVEN)).stripTrailingZeros();
        String fixed = exact.setScale(Math.max(rounded.scale(), 0), RoundingMode.HALF_EVEN)
                .toPlainString();
        String scientific = scientific(rounded);
        return fixed.length() <= scientific.length() ? fixed : scientific;
    }

    /** Enough digits to read back as the same double. */
    public static String exact(double x) {
        for (int digits = 15; digits < 17 && Double.isFinite(x); digits++) {
            String text = format(x, digits);
            if (Double.parseDouble(text) == x) {
                return text;
            }
        }
        return format(x, 17);
    }

    /** Every digit of the number, with R's two-digit exponent: {@code 3.30e-08}. */
    public static String scientific(BigDecimal number) {
        int exponent = number.signum() == 0 ? 0 : number.precision() - number.scale() - 1;
        int size = Math.abs(exponent);
        return number.scaleByPowerOfTen(-exponent).toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (size < 10 ? "0" : "")
                + size;
    }
}

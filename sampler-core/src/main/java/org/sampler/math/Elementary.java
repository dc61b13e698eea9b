package org.sampler.math;

/**
 * The elementary functions of hot loops, with errors under one ulp unless stated. Unlike those of {@link Math}, their
 * bits do not depend on the CPU. Special arguments give what {@link StrictMath} gives.
 */
public final class Elementary {
    /** Within this of zero, an exponential is far from overflow and underflow. */
    private static final double ORDINARY_EXPONENT = 690;

    private static final int QUICK_EXPONENT = 64;

    private Elementary() {}

    public static double exp(double x) {
        return exp(x, 0);
    }

    public static double expm1(double x) {
        return Math.abs(x) < ORDINARY_EXPONENT ? ExpTable.expm1(x) : exp(x) - 1;
    }

    public static double log(double x) {
        if (isPositiveNormal(x)) {
            return LogTable.log(x, 0);
        }
        return x == 0 ? Double.NEGATIVE_INFINITY : StrictMath.log(x);
    }

    public static double log1p(double x) {
        if (Math.abs(x) < 0x1p-9) {
            return x + LogTable.beyondLinear(x);
        }
        double sum = 1 + x;
        return isPositiveNormal(sum) ? LogTable.log(sum, (x - (sum - 1)) / sum) : log(sum);
    }

    public static double pow(double base, double exponent) {
        double size = Math.abs(base);
        if (isPositiveNormal(size) && Math.abs(exponent) < 0x1p900 && (base > 0 || exponent == Math.rint(exponent))) {
            TwoDoubles logarithm = LogTable.preciseLog(size).times(exponent);
            double power = exp(logarithm.high(), logarithm.low());
            return base > 0 || exponent / 2 == Math.rint(exponent / 2) ? power : -power;
        }
        return StrictMath.pow(base, exponent);
    }

    /** By repeated squaring, for an exponent of zero or more. Quicker than {@link #pow}, but the error can reach that many ulps. */
    public static double wholePower(double base, int exponent) {
        double power = 1;
        double square = base;
        for (int bits = exponent; bits != 0; bits >>>= 1) {
            if ((bits & 1) != 0) {
                power *= square;
            }
            square *= square;
        }
        return power;
    }

    /** About twice as quick as {@link #pow}, but off by up to {@code |exponent| + 2 |log(result)|} more ulps. */
    public static double quickPow(double base, double exponent) {
        int whole = (int) exponent;
        if (whole == exponent && whole >= 0 && whole <= QUICK_EXPONENT) {
            return wholePower(base, whole);
        }
        if (!isPositiveNormal(base) || !(Math.abs(exponent) <= QUICK_EXPONENT)) {
            return pow(base, exponent);
        }
        // The exponential starts on the rough logarithm while the series is still being summed.
        return exp(exponent * LogTable.roughLog(base), exponent * LogTable.beyondRough(base));
    }

    private static double exp(double x, double correction) {
        return Math.abs(x) < ORDINARY_EXPONENT ? ExpTable.exp(x, correction) : ExpTable.extremeExp(x, correction);
    }

    private static boolean isPositiveNormal(double x) {
        long biasedExponent = Double.doubleToRawLongBits(x) >> 52;
        return biasedExponent > 0 && biasedExponent < 0x7ff;
    }
}

package org.sampler.math;

/**
 * The elementary functions of hot loops, with errors under one ulp. Unlike those of {@link Math}, their bits do not
 * depend on the CPU. Special arguments give what {@link StrictMath} gives.
 */
public final class Elementary {
    /** Within this of zero, an exponential is far from overflow and underflow. */
    private static final double ORDINARY_EXPONENT = 690;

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

    private static double exp(double x, double correction) {
        return Math.abs(x) < ORDINARY_EXPONENT ? ExpTable.exp(x, correction) : ExpTable.extremeExp(x, correction);
    }

    private static boolean isPositiveNormal(double x) {
        long biasedExponent = Double.doubleToRawLongBits(x) >> 52;
        return biasedExponent > 0 && biasedExponent < 0x7ff;
    }
}

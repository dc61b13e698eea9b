package org.sampler.math;

/** Exponentials as a tabulated power of {@code 2^(1/128)} times a short series (Tang, 1989). */
final class ExpTable {
    private static final int STEP_BITS = 7;
    private static final int STEPS = 1 << STEP_BITS;

    // log(2) / 128, its high part short enough for any multiple in range to be exact.
    private static final double STEP_HIGH = 0x1.62e42fefp-8;
    private static final double STEP_LOW = 0x1.473de6af278edp-41;

    /** Adding this rounds a number to a whole one, and leaves that in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    private static final long[] POWER_BITS = new long[STEPS];
    private static final double[] RELATIVE_REMAINDERS = new double[STEPS];

    static {
        var root = new TwoDoubles(0x1.0163da9fb3335p0, 0x1.b61299ab8cdb7p-54);
        var power = new TwoDoubles(1, 0);
        for (int step = 0; step < STEPS; step++) {
            POWER_BITS[step] = Double.doubleToRawLongBits(power.high());
            RELATIVE_REMAINDERS[step] = power.low() / power.high();
            TwoDoubles next = power.times(root.high());
            power = TwoDoubles.sum(next.high(), next.low() + power.high() * root.low());
        }
    }

    private ExpTable() {}

    /** {@code exp(x + correction)} for a correction under 0.0005. */
    static double exp(double x, double correction) {
        double rounded = x * (STEPS / LogSpace.LN_2) + ROUNDER;
        double power = power(rounded);
        return power + power * growth(rounded, x, correction);
    }

    /** As {@link #exp}, by way of a scaled result, since the tabulated power may itself be out of range. */
    static double extremeExp(double x, double correction) {
        if (!(Math.abs(x) < 800)) {
            return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
        }
        double rounded = x * (STEPS / LogSpace.LN_2) + ROUNDER;
        double power = power(rounded - Math.copySign(512 * STEPS, x));
        return (power + power * growth(rounded, x, correction)) * (x < 0 ? 0x1p-512 : 0x1p512);
    }

    static double expm1(double x) {
        if (Math.abs(x) < 0x1p-4) {
            double high = 1.0 / 720 + x * (1.0 / 5040 + x * (1.0 / 40320 + x * (1.0 / 362880)));
            return x == 0 ? x : x + x * x * (0.5 + x * (1.0 / 6 + x * (1.0 / 24 + x * (1.0 / 120 + x * high))));
        }
        double rounded = x * (STEPS / LogSpace.LN_2) + ROUNDER;
        double power = power(rounded);
        TwoDoubles leading = TwoDoubles.sum(power, -1);
        return leading.high() + (leading.low() + power * growth(rounded, x, 0));
    }

    private static double power(double rounded) {
        long steps = Double.doubleToRawLongBits(rounded);
        return Double.longBitsToDouble(POWER_BITS[(int) steps & (STEPS - 1)] + (steps >> STEP_BITS << 52));
    }

    /** By what fraction the exponential exceeds the tabulated power. */
    private static double growth(double rounded, double x, double correction) {
        double steps = rounded - ROUNDER;
        double r = (x - steps * STEP_HIGH) - (steps * STEP_LOW - correction);
        double square = r * r;
        double remainder = RELATIVE_REMAINDERS[(int) Double.doubleToRawLongBits(rounded) & (STEPS - 1)];
        return (remainder + r) + square * ((0.5 + r * (1.0 / 6)) + square * (1.0 / 24 + r * (1.0 / 120)));
    }
}

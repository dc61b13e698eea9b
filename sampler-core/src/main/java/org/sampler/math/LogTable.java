package org.sampler.math;

/**
 * Logarithms of positive normal numbers by table and series (Tang, 1990). The significand is multiplied by a short
 * approximation of its reciprocal, so the small r that is left for {@code log(1 + r)} is exact.
 */
final class LogTable {
    private static final int CELLS = 256;

    /** The reciprocal of each cell's midpoint, to the nearest 256th. */
    private static final double[] RECIPROCALS = new double[CELLS];

    /** The r at which each cell starts. */
    private static final double[] STARTS = new double[CELLS];

    // Minus the logarithm of each reciprocal. The high parts are multiples of 2^-42, so their sums are exact.
    private static final double[] HIGH = new double[CELLS];
    private static final double[] LOW = new double[CELLS];

    static {
        long reciprocal = CELLS;
        double high = 0;
        double low = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            for (long wanted = Math.round(CELLS * CELLS / (CELLS + cell + 0.5)); reciprocal > wanted; reciprocal--) {
                // log(m / (m - 1)) = 2 atanh(1 / (2m - 1))
                double odd = 2.0 * reciprocal - 1;
                double w = 1 / (odd * odd);
                double rest = low + 2 / odd * w * (1.0 / 3 + w * (1.0 / 5 + w * (1.0 / 7 + w / 9)));
                double step = Math.rint(2 / odd * 0x1p42) * 0x1p-42;
                double carry = Math.rint(rest * 0x1p42) * 0x1p-42;
                high += step + carry;
                low = (rest - carry) + (2 - step * odd) / odd;
            }
            RECIPROCALS[cell] = (double) reciprocal / CELLS;
            STARTS[cell] = (1 + (double) cell / CELLS) * RECIPROCALS[cell] - 1;
            HIGH[cell] = high;
            LOW[cell] = low;
        }
    }

    // Taken from the table, so that just below 1 the two cancel exactly.
    private static final double LN_2_HIGH = HIGH[CELLS - 1];
    private static final double LN_2_LOW = LOW[CELLS - 1];

    private LogTable() {}

    /** {@code log(x) + correction} for a correction of the size of a rounding error. */
    static double log(double x, double correction) {
        long bits = Double.doubleToRawLongBits(x);
        int cell = cell(bits);
        double exponent = exponent(bits);
        double r = reduced(bits, cell);
        double tabulated = exponent * LN_2_HIGH + HIGH[cell];
        double high = tabulated + r;
        double low = (tabulated - high + r) + (exponent * LN_2_LOW + LOW[cell] + correction);
        return high + (low + beyondLinear(r));
    }

    /** Within 2^-17 of the logarithm. */
    static double roughLog(double x) {
        long bits = Double.doubleToRawLongBits(x);
        return exponent(bits) * LN_2_HIGH + HIGH[cell(bits)] + reduced(bits, cell(bits));
    }

    /** What {@link #roughLog} leaves out, but for its rounding. */
    static double beyondRough(double x) {
        long bits = Double.doubleToRawLongBits(x);
        return exponent(bits) * LN_2_LOW + LOW[cell(bits)] + beyondLinear(reduced(bits, cell(bits)));
    }

    /** Good to about 68 bits, which a power needs. */
    static TwoDoubles preciseLog(double x) {
        long bits = Double.doubleToRawLongBits(x);
        int cell = cell(bits);
        double exponent = exponent(bits);
        double r = reduced(bits, cell);
        double tabulated = exponent * LN_2_HIGH + HIGH[cell];
        double linear = tabulated + r;
        double head = (float) r;
        double quadratic = -0.5 * head * head;
        double high = linear + quadratic;
        double square = r * r;
        double late = (1.0 / 7 - r * 0.125) + square * (1.0 / 9);
        double series = r * square * ((1.0 / 3 - r * 0.25) + square * ((0.2 - r * (1.0 / 6)) + square * late));
        double lost = (tabulated - linear + r) + (linear - high + quadratic) - 0.5 * (r - head) * (r + head);
        double low = lost + (exponent * LN_2_LOW + LOW[cell]) + series;
        double sum = high + low;
        return new TwoDoubles(sum, high - sum + low);
    }

    /** {@code log(1 + r) - r} for small r. */
    static double beyondLinear(double r) {
        double square = r * r;
        return square * ((r * (1.0 / 3) - 0.5) + square * ((r * 0.2 - 0.25) + square * (r * (1.0 / 7) - 1.0 / 6)));
    }

    private static int cell(long bits) {
        return (int) (bits >>> 44) & (CELLS - 1);
    }

    private static double exponent(long bits) {
        // Placing bits avoids a conversion, which on x86 waits for whatever last wrote its register.
        return Double.longBitsToDouble(0x433L << 52 | bits >>> 52) - (0x1p52 + 1023);
    }

    private static double reduced(long bits, int cell) {
        double intoCell = Double.longBitsToDouble(0x3ffL << 52 | (bits & ((1L << 44) - 1))) - 1;
        return intoCell * RECIPROCALS[cell] + STARTS[cell];
    }
}

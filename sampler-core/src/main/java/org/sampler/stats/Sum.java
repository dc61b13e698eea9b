package org.sampler.stats;

/** A running sum that keeps what rounding loses (Knuth's two-sum), in place of R's extended precision. */
public final class Sum {
    private double high;
    private double low;

    public void add(double x) {
        double total = high + x;
        double added = total - high;
        low += (high - (total - added)) + (x - added);
        high = total;
    }

    public double value() {
        return Double.isFinite(high) ? high + low : high;
    }

    /** The sum divided by a count, rounded once. */
    public double over(int count) {
        double quotient = high / count;
        return Double.isFinite(quotient) ? quotient + (Math.fma(-quotient, count, high) + low) / count : quotient;
    }
}

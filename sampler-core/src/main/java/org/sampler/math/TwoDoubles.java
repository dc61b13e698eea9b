package org.sampler.math;

/** A number held as the sum of a double and a much smaller one, for about twice the digits (Dekker, 1971). */
record TwoDoubles(double high, double low) {
    /** Exact. */
    static TwoDoubles sum(double a, double b) {
        double sum = a + b;
        double fromB = sum - a;
        return new TwoDoubles(sum, (a - (sum - fromB)) + (b - fromB));
    }

    /** Exact, barring overflow and underflow. */
    static TwoDoubles product(double a, double b) {
        double aHead = head(a);
        double bHead = head(b);
        double aTail = a - aHead;
        double bTail = b - bHead;
        double product = a * b;
        return new TwoDoubles(product, aHead * bHead - product + aHead * bTail + aTail * bHead + aTail * bTail);
    }

    TwoDoubles times(double factor) {
        TwoDoubles leading = product(high, factor);
        return new TwoDoubles(leading.high, leading.low + low * factor);
    }

    /** The leading 26 bits. */
    private static double head(double x) {
        double spread = x * (0x1p27 + 1);
        return spread - (spread - x);
    }
}

package org.sampler.envelope;

import org.sampler.math.Elementary;

/** A point of a hull: a finite log density, and its slope or NaN. */
record Knot(double x, double value, double slope) {
    /** Below this, a value may be the logarithm of a subnormal number, which has few digits. */
    private static final double COARSE = -708;

    private static final double LOG_SMALLEST_DOUBLE = -744.44;

    /** The error that underflow may have left in a value. */
    static double underflow(double value) {
        return value < COARSE && value > LOG_SMALLEST_DOUBLE - 1 ? Elementary.exp(LOG_SMALLEST_DOUBLE - value) : 0;
    }

    double chordTo(Knot other) {
        return (other.value - value) / (other.x - x);
    }
}

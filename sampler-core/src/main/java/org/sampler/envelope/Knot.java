package org.sampler.envelope;

import org.sampler.math.Elementary;

/**
 * A point of a hull.
 *
 * @param value the log density, which is finite
 * @param slope its derivative, or NaN to use chords
 * @param error how far off this value may be, beyond the noise that all values share
 */
record Knot(double x, double value, double slope, double error) {
    private static final double LOG_SMALLEST_DOUBLE = -744.44;
    /** Below this, a value may be the logarithm of a subnormal number with fewer than nine digits. */
    private static final double COARSE = LOG_SMALLEST_DOUBLE + 21;

    static Knot of(double x, double value, double slope) {
        return new Knot(x, value, isCoarse(value) ? Double.NaN : slope, underflow(value));
    }

    /** Only the logarithm of a subnormal number survives the round trip; a log density that is merely low does not. */
    static boolean isCoarse(double value) {
        return value < COARSE
                && value > LOG_SMALLEST_DOUBLE - 1
                && Math.abs(Elementary.log(Elementary.exp(value)) - value) < 1e-12;
    }

    /** The error that underflow may have left in a value. */
    static double underflow(double value) {
        return isCoarse(value) ? Elementary.exp(LOG_SMALLEST_DOUBLE - value) : 0;
    }

    Knot withError(double atLeast) {
        return new Knot(x, value, slope, Math.max(error, atLeast));
    }

    double chordTo(Knot other) {
        return (other.value - value) / (other.x - x);
    }
}

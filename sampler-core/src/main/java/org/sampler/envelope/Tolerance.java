package org.sampler.envelope;

import org.sampler.math.Elementary;

/**
 * How far from concave a valid log density may come out. A value's depth is how far it lies below the top. Deep values
 * often come from underflow or from 1 - p, and carry next to no mass, so they are allowed more.
 *
 * @param mode where the log density is about highest
 * @param top its value there
 * @param width the distance between the flanks
 * @param noise the measured bound on rounding noise
 */
record Tolerance(double mode, double top, double width, double noise) {
    /** An error in the log density that it would take 1e12 draws to notice. */
    static final double HARMLESS = 1e-6;

    /** The most error that a value this deep is forgiven. */
    static double ceiling(double depth) {
        return 3 + depth / 64;
    }

    double depth(double value) {
        return Math.max(0, top - value);
    }

    /** The error allowed in a value without looking further. */
    double of(double value) {
        double coarseness = Math.min(1e-9 * Elementary.exp(depth(value)), ceiling(depth(value)));
        return HARMLESS + rounding(value) + coarseness + Knot.underflow(value);
    }

    double rounding(double value) {
        return noise + 4 * Math.ulp(value);
    }

    /** How far rounding inside the formula may in effect have moved x. */
    double blur(double x) {
        return Math.max(4 * Math.ulp(x), 1e-9 * width);
    }

    /** Whether a small excess is explained by the noise at that very place, times the given gain. */
    boolean isNoise(Meter meter, double x, double excess, double gain) {
        return !(excess > 0)
                || (excess < Math.max(8 * noise, 1e-3) && excess < gain * Noise.near(meter, x, inwards(x)));
    }

    /** Whether an excess moves next to no mass, and is no more than the steps that the values take there. */
    boolean isStair(Meter meter, double x, double value, double excess) {
        return excess < Math.min(2, HARMLESS * Elementary.exp(depth(value))) && excess < stairs(meter, x);
    }

    double stairs(Meter meter, double x) {
        return Noise.stairs(meter, x, inwards(x));
    }

    private double inwards(double x) {
        return x < mode ? width : -width;
    }
}

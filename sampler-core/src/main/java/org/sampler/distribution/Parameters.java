package org.sampler.distribution;

import org.sampler.math.Decimals;

/** Guards that name a parameter as R does. All of them refuse NaN. */
final class Parameters {
    /** R takes a number this close to a whole one, relatively, to be whole. */
    private static final double WHOLE_TOLERANCE = 1e-7;

    private Parameters() {}

    static double number(String name, double value) {
        return require(!Double.isNaN(value), name, "a number", value);
    }

    static double finite(String name, double value) {
        return require(Double.isFinite(value), name, "finite", value);
    }

    static double positive(String name, double value) {
        return require(value > 0, name, "positive", value);
    }

    static double nonNegative(String name, double value) {
        return require(value >= 0, name, "zero or more", value) + 0.0;
    }

    static double probability(String name, double value) {
        return require(value >= 0 && value <= 1, name, "between 0 and 1", value);
    }

    static double positiveProbability(String name, double value) {
        return require(value > 0 && value <= 1, name, "above 0 and at most 1", value);
    }

    static double count(String name, double value) {
        return Math.rint(require(isCount(value), name, "a whole number, zero or more", value));
    }

    static double require(boolean holds, String name, String requirement, double value) {
        if (!holds) {
            throw refusal(name, requirement, value);
        }
        return value;
    }

    static boolean isCount(double x) {
        return x >= 0 && Math.abs(x - Math.rint(x)) <= WHOLE_TOLERANCE * (x > 1 ? x : 1);
    }

    /** The largest whole number up to x, forgiving an x that rounding left just short of one. */
    static double wholePart(double x) {
        return x < 0 ? -1 : Math.floor(x + WHOLE_TOLERANCE);
    }

    private static IllegalArgumentException refusal(String name, String requirement, double value) {
        return new IllegalArgumentException(name + " must be " + requirement + ", but is " + Decimals.exact(value));
    }
}

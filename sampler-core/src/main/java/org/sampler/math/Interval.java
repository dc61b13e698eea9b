package org.sampler.math;

/** The numbers from low to high. A NaN at either end means that nothing is known. */
public record Interval(double low, double high) {
    public static final Interval UNKNOWN = new Interval(Double.NaN, Double.NaN);

    /** The least interval that holds both numbers. */
    public static Interval spanning(double a, double b) {
        return new Interval(Math.min(a, b), Math.max(a, b));
    }

    public Interval with(Interval other) {
        return new Interval(Math.min(low, other.low), Math.max(high, other.high));
    }

    /** With each end moved outwards by this share of its size, and then by this distance. */
    public Interval widened(double share, double distance) {
        return new Interval(low - share * Math.abs(low) - distance, high + share * Math.abs(high) + distance);
    }

    public boolean isFinite() {
        return Double.isFinite(low) && Double.isFinite(high);
    }

    public boolean excludesZero() {
        return low > 0 || high < 0;
    }
}

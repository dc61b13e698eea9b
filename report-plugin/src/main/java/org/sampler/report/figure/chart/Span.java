package org.sampler.report.figure.chart;

/** The range of some finite numbers, with the least positive one for the sake of a log axis. */
public record Span(double low, double high, double leastPositive) {
    public static final Span EMPTY =
            new Span(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** Skips values that are not finite. */
    public static Span of(double... values) {
        double low = EMPTY.low;
        double high = EMPTY.high;
        double leastPositive = EMPTY.leastPositive;
        for (double value : values) {
            if (Double.isFinite(value)) {
                low = value < low ? value : low;
                high = value > high ? value : high;
                leastPositive = value < leastPositive && value > 0 ? value : leastPositive;
            }
        }
        return new Span(low, high, leastPositive);
    }

    public Span and(Span other) {
        return new Span(
                Math.min(low, other.low), Math.max(high, other.high), Math.min(leastPositive, other.leastPositive));
    }

    /** The part that a log axis can show. */
    public Span positive() {
        return high > 0 ? of(leastPositive, high) : EMPTY;
    }

    public boolean isEmpty() {
        return low > high;
    }

    public boolean contains(double value) {
        return value >= low && value <= high;
    }

    public double width() {
        return high - low;
    }

    /** The point this share of the way from low to high. */
    public double at(double share) {
        return share == 1 ? high : low + 2 * (share * (high / 2 - low / 2));
    }

    /** This span, or one around it if it is too narrow to divide, as that of constant data is. */
    public Span opened() {
        double size = Math.max(Math.abs(low), Math.abs(high));
        if (width() > 1e-14 * size && width() > 1e-300) {
            return this;
        }
        double margin = size < 1e-300 ? 1 : size / 10;
        return and(of(low - margin, high + margin));
    }
}

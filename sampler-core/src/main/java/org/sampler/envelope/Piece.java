package org.sampler.envelope;

import org.sampler.math.Elementary;

/**
 * One straight piece of a hull on the log scale, which is an exponential curve on the scale of the density.
 *
 * @param from where it starts, possibly -Inf
 * @param to where it ends, possibly Inf
 * @param anchor the point of the hull that its line passes through
 * @param height the line's value at the anchor
 * @param slope the line's slope
 */
public record Piece(double from, double to, double anchor, double height, double slope) {
    /** A piece that falls by less than this is flat to double precision. */
    private static final double FLAT = 0x1p-53;

    /** The value of the piece's line, which extends beyond the piece. */
    public double at(double x) {
        return slope == 0 ? height : height + slope * (x - anchor);
    }

    double peak() {
        return at(slope > 0 ? to : from);
    }

    Piece clip(double lower, double upper) {
        return new Piece(Math.max(from, lower), Math.min(to, upper), anchor, height, slope);
    }

    /** The integral of exp(line - shift). It works down from the higher end, so nothing overflows or cancels. */
    double mass(double shift) {
        double fall = fall();
        double span = fall > FLAT ? -Elementary.expm1(-fall) / Math.abs(slope) : to - from;
        return Elementary.exp(peak() - shift) * span;
    }

    /** The x with this share of the piece's mass between it and the higher end. */
    double invert(double share) {
        double fall = fall();
        double distance = fall > FLAT
                ? -Elementary.log1p(share * Elementary.expm1(-fall)) / Math.abs(slope)
                : share * (to - from);
        return slope > 0 ? Math.max(from, to - distance) : Math.min(to, from + distance);
    }

    private double fall() {
        return Math.abs(slope) * (to - from);
    }
}

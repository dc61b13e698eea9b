package org.sampler.envelope;

import java.util.Arrays;

/**
 * The geometry of a hull. From each knot one line bounds the log density to the right and one to the left: the
 * tangent, or else the chord from the other side, extended. Between two knots the hull follows one line and then the
 * other. Both are bounds on the whole interval, so an inexact crossing costs tightness but never correctness.
 *
 * @param knots at least one, in increasing order
 * @param noise how far a computed log density may be from a concave one, besides its last digits
 */
@SuppressWarnings("ArrayRecordComponent") // never compared or written to, and a list would slow single draws
record Outline(Knot[] knots, double lower, double upper, double noise) {
    private static final double SLOPE_ROUNDING = 0x1p-50;
    private static final double STEEPEST = 1e300;

    /** The index of the last knot at or before x, or -1. */
    int indexBelow(double x) {
        int low = -1;
        int high = knots.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (knots[middle].x() <= x) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** With one more knot, unless there is one at that x. */
    Outline with(Knot knot) {
        int place = indexBelow(knot.x()) + 1;
        if (place > 0 && knots[place - 1].x() == knot.x()) {
            return this;
        }
        Knot[] more = new Knot[knots.length + 1];
        System.arraycopy(knots, 0, more, 0, place);
        more[place] = knot;
        System.arraycopy(knots, place, more, place + 1, knots.length - place);
        return new Outline(more, lower, upper, noise);
    }

    /** With the support ending at x, where the density is zero, if that lies outside the knots. */
    Outline endingAt(double x) {
        if (lower < x && x < first().x()) {
            return new Outline(knots, x, upper, noise);
        }
        return last().x() < x && x < upper ? new Outline(knots, lower, x, noise) : this;
    }

    Knot first() {
        return knots[0];
    }

    Knot last() {
        return knots[knots.length - 1];
    }

    double squeeze(double x) {
        if (!(x >= first().x() && x <= last().x())) {
            return Double.NEGATIVE_INFINITY;
        }
        int index = indexBelow(x);
        Knot left = knots[index];
        if (x == left.x()) {
            return left.value() - margin(left);
        }
        Knot right = knots[index + 1];
        // Measured from the higher knot, as the lower one may be too large in size to leave any digits.
        Knot high = left.value() > right.value() ? left : right;
        Knot low = left.value() > right.value() ? right : left;
        double top = high.value() - margin(high);
        return top + (low.value() - margin(low) - top) * ((x - high.x()) / (low.x() - high.x()));
    }

    /** The pieces from left to right. One that nothing bounds has infinite height. */
    Piece[] pieces() {
        double[] leftward = boundingSlopes(-1);
        double[] rightward = boundingSlopes(1);
        Piece[] pieces = new Piece[2 * knots.length];
        int count = add(pieces, 0, lower, first().x(), first(), leftward[0]);
        for (int i = 0; i + 1 < knots.length; i++) {
            Knot left = knots[i];
            Knot right = knots[i + 1];
            double chord = left.chordTo(right);
            double fromLeft = Math.max(rightward[i], chord);
            double fromRight = Math.min(leftward[i + 1], chord);
            double corner = corner(left, fromLeft, right, fromRight);
            count = add(pieces, count, left.x(), corner, left, fromLeft);
            count = add(pieces, count, corner, right.x(), right, fromRight);
        }
        count = add(pieces, count, last().x(), upper, last(), rightward[knots.length - 1]);
        return count == pieces.length ? pieces : Arrays.copyOf(pieces, count);
    }

    private int add(Piece[] pieces, int count, double from, double to, Knot knot, double slope) {
        if (from == to) {
            return count;
        }
        pieces[count] = Double.isFinite(slope)
                ? new Piece(from, to, knot.x(), knot.value() + margin(knot), slope)
                : new Piece(from, to, knot.x(), Double.POSITIVE_INFINITY, 0);
        return count + 1;
    }

    /** For each knot, the slope of a line that bounds the log density on the given side; infinite if none does. */
    private double[] boundingSlopes(int side) {
        double[] slopes = new double[knots.length];
        double rise = Double.POSITIVE_INFINITY;
        for (int step = 0; step < knots.length; step++) {
            int i = side > 0 ? step : knots.length - 1 - step;
            Knot knot = knots[i];
            if (!Double.isNaN(knot.slope())) {
                rise = side * knot.slope() + SLOPE_ROUNDING * Math.abs(knot.slope());
            } else if (step > 0) {
                // A short chord magnifies errors. Slopes only fall, so the previous bound may be the better one.
                Knot behind = knots[i - side];
                double chord = Math.max(side * behind.chordTo(knot), -STEEPEST);
                double doubt = Math.min((error(knot) + error(behind)) / Math.abs(knot.x() - behind.x()), STEEPEST);
                rise = Math.max(chord - doubt, Math.min(chord + doubt, rise));
            }
            slopes[i] = side * rise;
        }
        return slopes;
    }

    private static double corner(Knot left, double fromLeft, Knot right, double fromRight) {
        if (Double.isInfinite(fromLeft)) {
            return left.x();
        }
        if (Double.isInfinite(fromRight)) {
            return right.x();
        }
        double width = right.x() - left.x();
        double rise = right.value() - left.value() + (right.error() - left.error());
        double share = (rise / width - fromRight) / (fromLeft - fromRight);
        double corner = left.x() + width * (Double.isFinite(share) ? Math.max(0, Math.min(1, share)) : 0.5);
        // One rounding error can lift the end of a very steep line sky-high, so the gentler line takes the doubt.
        double doubt = 4 * (Math.ulp(corner) + Math.ulp(width));
        if (Math.abs(fromLeft - fromRight) * doubt > 1e-3) {
            corner += Math.abs(fromLeft) > Math.abs(fromRight) ? -doubt : doubt;
        }
        return Math.max(left.x(), Math.min(right.x(), corner));
    }

    /** How far the hull and the squeeze stand off from a knot. */
    private double margin(Knot knot) {
        return noise + knot.error();
    }

    double error(Knot knot) {
        return margin(knot) + 0x1p-51 * Math.abs(knot.value());
    }
}

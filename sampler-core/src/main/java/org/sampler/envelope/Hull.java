package org.sampler.envelope;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.sampler.math.Elementary;

/** Piecewise linear bounds on a concave log density: the hull above it and the squeeze below. Immutable. */
public final class Hull {
    private final Outline outline;
    private final Piece[] pieces;
    private final double peak;
    /** Running totals of the pieces' masses, in units of exp(peak). */
    private final double[] totals;

    Hull(Outline outline) {
        this.outline = outline;
        pieces = outline.pieces();
        double highest = Double.NEGATIVE_INFINITY;
        for (Piece piece : pieces) {
            highest = Math.max(highest, piece.peak());
        }
        peak = highest;
        totals = new double[pieces.length];
        double total = 0;
        for (int i = 0; i < pieces.length; i++) {
            total += pieces[i].mass(peak);
            totals[i] = total;
        }
    }

    /** The points that the hull rests on, in increasing order. The density is positive at each. */
    public double[] points() {
        return Arrays.stream(outline.knots()).mapToDouble(Knot::x).toArray();
    }

    /** The log density at each point. */
    public double[] values() {
        return Arrays.stream(outline.knots()).mapToDouble(Knot::value).toArray();
    }

    /** The slope of the tangent at each point; NaN where chords are used. */
    public double[] slopes() {
        return Arrays.stream(outline.knots()).mapToDouble(Knot::slope).toArray();
    }

    /** The pieces of the upper bound, from left to right. They cover the support. */
    public List<Piece> pieces() {
        return List.of(pieces);
    }

    /** Where the support starts: the target's bound, or a later place where the density was found to be zero. */
    public double from() {
        return outline.lower();
    }

    /** Where the support ends. */
    public double to() {
        return outline.upper();
    }

    /** The upper bound on the log density; -Inf outside the support. */
    public double upper(double x) {
        return x < from() || x > to()
                ? Double.NEGATIVE_INFINITY
                : Double.isNaN(x) ? x : pieceAt(x).at(x);
    }

    /** The lower bound on the log density: the chords between the points, and -Inf outside them. */
    public double squeeze(double x) {
        return Double.isNaN(x) ? x : outline.squeeze(x);
    }

    /** The integral of exp(upper). */
    public double mass() {
        return Elementary.exp(logMass());
    }

    /** The logarithm of the mass, which stays finite when the mass overflows or underflows. */
    public double logMass() {
        return peak + Elementary.log(scaledMass());
    }

    /** The x that has this share of the hull's mass below it. */
    public double quantile(double p) {
        if (!(p >= 0 && p <= 1)) {
            throw new IllegalArgumentException("p must be between 0 and 1");
        }
        if (p == 0 || p == 1) {
            return p == 0 ? from() : to();
        }
        int index = Uniforms.pick(totals, p);
        double before = index == 0 ? 0 : totals[index - 1];
        double share = (p * scaledMass() - before) / (totals[index] - before);
        return pieces[index].invert(pieces[index].slope() > 0 ? 1 - share : share);
    }

    Outline outline() {
        return outline;
    }

    boolean isProper() {
        return Double.isFinite(peak) && scaledMass() > 0 && scaledMass() < Double.POSITIVE_INFINITY;
    }

    double peak() {
        return peak;
    }

    double scaledMass() {
        return totals[totals.length - 1];
    }

    /** A piece, chosen in proportion to its mass. */
    Piece pick(RandomGenerator random) {
        return pieces[Uniforms.pick(totals, Uniforms.next(random))];
    }

    Piece pieceAt(double x) {
        return pieces[indexOf(x)];
    }

    /** The greatest value of the upper bound on an interval. */
    double highest(double from, double to) {
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = indexOf(from); i < pieces.length && pieces[i].from() < to; i++) {
            highest = Math.max(highest, pieces[i].clip(from, to).peak());
        }
        return highest;
    }

    private int indexOf(double x) {
        int low = 0;
        int high = pieces.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (x < pieces[middle].to()) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}

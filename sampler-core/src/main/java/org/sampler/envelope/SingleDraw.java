package org.sampler.envelope;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.math.Elementary;

/**
 * One exact draw from a target that is needed only once, such as a full conditional in a Gibbs sampler. Nothing is
 * probed, so the caller vouches that the target is log-concave.
 *
 * <p>A poor guess costs time but never exactness. When the short way fails, the draw is left to a {@link HullSampler};
 * giving up between two proposals does not change the distribution.
 */
public final class SingleDraw {
    private static final int MOST_ROUNDS = 32;
    /** A bound this many steps away is as good as infinite. */
    private static final double FAR = 16;

    /** Assumed rather than measured. It keeps a very short chord from being trusted far. */
    private static final double NOISE = 1e-10;

    private SingleDraw() {}

    /** A draw from a target that is probably near zero, with a spread of about one. */
    public static double sample(Target target, RandomGenerator random) {
        return sample(target, 0, 1, random);
    }

    /**
     * A draw, independent of the guess.
     *
     * @param guess roughly where the mass is, such as the chain's current value
     * @param scale roughly the standard deviation
     * @throws RefusalException if the values seen happen to show that the target is invalid
     */
    public static double sample(Target target, double guess, double scale, RandomGenerator random) {
        if (!Double.isFinite(guess)) {
            throw new IllegalArgumentException("guess must be finite");
        }
        if (!(scale > 0 && Double.isFinite(scale))) {
            throw new IllegalArgumentException("scale must be positive and finite");
        }
        double x = adapt(target, start(target, guess, scale), scale, random);
        if (!Double.isNaN(x)) {
            return x;
        }
        double[] hints = Arrays.copyOf(target.hints(), target.hints().length + 1);
        hints[hints.length - 1] = guess;
        return HullSampler.adaptive(target.withHints(hints)).sample(random);
    }

    /** A point one scale to each side of the guess, and for chords the guess too; null if they will not do. */
    private static @Nullable Outline start(Target target, double guess, double scale) {
        double inset = Math.min(scale, target.upper() - target.lower()) / 4;
        double centre = Math.max(target.lower() + inset, Math.min(target.upper() - inset, guess));
        double left = Math.max(centre - scale, centre / 2 + target.lower() / 2);
        double right = Math.min(centre + scale, centre / 2 + target.upper() / 2);
        if (!(target.lower() < left && left < right && right < target.upper())) {
            return null;
        }
        double leftValue = target.logDensity(left);
        double rightValue = target.logDensity(right);
        Outline outline = null;
        if (Double.isFinite(leftValue)) {
            outline = with(target, single(target, left, leftValue), right, rightValue);
        } else if (Double.isFinite(rightValue)) {
            outline = with(target, single(target, right, rightValue), left, leftValue);
        }
        return outline == null || target.hasSlope()
                ? outline
                : with(target, outline, centre, target.logDensity(centre));
    }

    /** A draw, or NaN to give up. */
    private static double adapt(Target target, @Nullable Outline start, double scale, RandomGenerator random) {
        Outline outline = start;
        for (int round = 0; round < MOST_ROUNDS && outline != null && looksConcave(outline); round++) {
            Hull hull = cautiousHull(outline);
            double x = missingPoint(hull, scale);
            if (!Double.isNaN(x) || !hull.isProper()) {
                outline = target.surrounds(x) ? with(target, outline, x, target.logDensity(x)) : null;
                continue;
            }
            Piece piece = hull.pick(random);
            x = piece.invert(Uniforms.next(random));
            double upper = piece.at(x);
            double drop = Elementary.log(Uniforms.next(random));
            double squeeze = hull.squeeze(x);
            if (drop <= squeeze - upper) {
                return x;
            }
            double value = target.logDensity(x);
            double slack = Tolerance.HARMLESS + 0x1p-48 * Math.abs(upper);
            if (!(value <= upper + slack && value >= squeeze - slack)) {
                break;
            }
            if (drop <= value - upper) {
                return x;
            }
            outline = with(target, outline, x, value);
        }
        return Double.NaN;
    }

    /** The hull, allowing for coarse values at knots far below its peak, since nobody has measured their noise. */
    private static Hull cautiousHull(Outline outline) {
        Hull hull = new Hull(outline);
        double lowest = Math.min(outline.first().value(), outline.last().value());
        if (!hull.isProper() || hull.peak() - lowest < Inspector.SHALLOW) {
            return hull;
        }
        Knot[] knots = outline.knots().clone();
        for (int i = 0; i < knots.length; i++) {
            double depth = hull.peak() - knots[i].value();
            knots[i] = depth < Inspector.SHALLOW ? knots[i] : knots[i].withError(1 + depth * 1e-6);
        }
        return new Hull(new Outline(knots, outline.lower(), outline.upper(), NOISE));
    }

    private static boolean looksConcave(Outline outline) {
        Knot[] knots = outline.knots();
        double previous = Double.POSITIVE_INFINITY;
        for (int i = 0; i + 1 < knots.length; i++) {
            double chord = knots[i].chordTo(knots[i + 1]);
            double slack = Tolerance.HARMLESS * (Math.abs(chord) + 1 / (knots[i + 1].x() - knots[i].x()));
            if (chord > previous + slack || chord > knots[i].slope() + slack || chord < knots[i + 1].slope() - slack) {
                return false;
            }
            previous = chord;
        }
        return true;
    }

    /** Where to look before proposing, because the hull fails to fall or to bound the density there; or NaN. */
    private static double missingPoint(Hull hull, double scale) {
        double first = hull.outline().first().x();
        double last = hull.outline().last().x();
        double step = Math.max(scale, last - first);
        if (first - hull.from() > FAR * step && !(hull.pieceAt(hull.from()).slope() > 0)) {
            return first - step;
        }
        if (hull.to() - last > FAR * step && !(hull.pieceAt(hull.to()).slope() < 0)) {
            return last + step;
        }
        if (!hull.isProper()) {
            for (Piece piece : hull.pieces()) {
                if (piece.height() == Double.POSITIVE_INFINITY) {
                    return piece.from() / 2 + piece.to() / 2;
                }
            }
        }
        return Double.NaN;
    }

    private static Outline single(Target target, double x, double value) {
        return new Outline(new Knot[] {Knot.of(x, value, target.slope(x))}, target.lower(), target.upper(), NOISE);
    }

    /** With what one more value shows; null if it shows a fault. */
    private static @Nullable Outline with(Target target, Outline outline, double x, double value) {
        if (Double.isFinite(value) && x >= outline.lower() && x <= outline.upper()) {
            return outline.with(Knot.of(x, value, target.slope(x)));
        }
        boolean outside = x < outline.first().x() || x > outline.last().x();
        return value == Double.NEGATIVE_INFINITY && outside ? outline.endingAt(x) : null;
    }
}

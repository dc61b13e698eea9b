package org.sampler.envelope;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.math.Elementary;

/**
 * One exact draw from a target that is needed only once, such as a full conditional in a Gibbs sampler. Nothing is
 * probed, so the caller vouches that the target is log-concave.
 *
 * <p>A poor guess costs time but never exactness. When the short way fails, the draw is left to a {@link HullSampler},
 * which is as exact because every hull on the way bounded the same density.
 */
public final class SingleDraw {
    private static final int MOST_POINTS = 24;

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
     * @throws RefusalException if a value happens to show that the target is invalid
     */
    public static double sample(Target target, double guess, double scale, RandomGenerator random) {
        if (!Double.isFinite(guess)) {
            throw new IllegalArgumentException("guess must be finite");
        }
        if (!(scale > 0 && Double.isFinite(scale))) {
            throw new IllegalArgumentException("scale must be positive and finite");
        }
        Outline outline = start(target, Math.max(target.lower(), Math.min(target.upper(), guess)), scale);
        double x = outline == null ? Double.NaN : adapt(target, outline, scale, random);
        if (!Double.isNaN(x)) {
            return x;
        }
        double[] hints = Arrays.copyOf(target.hints(), target.hints().length + 1);
        hints[hints.length - 1] = guess;
        return HullSampler.adaptive(target.withHints(hints)).sample(random);
    }

    private static @Nullable Outline start(Target target, double guess, double scale) {
        double left = Math.max(guess - scale, guess / 2 + target.lower() / 2);
        double right = Math.min(guess + scale, guess / 2 + target.upper() / 2);
        left = left > target.lower() ? left : left + (right - left) / 4;
        right = right < target.upper() ? right : right - (right - left) / 4;
        if (!(target.lower() < left && left < right && right < target.upper())) {
            return null;
        }
        double leftValue = target.logDensity(left);
        double rightValue = target.logDensity(right);
        Outline outline;
        if (Double.isFinite(leftValue) && Double.isFinite(rightValue)) {
            Knot[] both = {knot(target, left, leftValue), knot(target, right, rightValue)};
            outline = new Outline(both, target.lower(), target.upper(), 0);
        } else if (Double.isFinite(leftValue)) {
            outline = with(target, single(target, left, leftValue), right, rightValue);
        } else if (Double.isFinite(rightValue)) {
            outline = with(target, single(target, right, rightValue), left, leftValue);
        } else {
            outline = null;
        }
        return outline;
    }

    private static Outline single(Target target, double x, double value) {
        return new Outline(new Knot[] {knot(target, x, value)}, target.lower(), target.upper(), 0);
    }

    /** A draw, or NaN to give up. */
    private static double adapt(Target target, Outline start, double scale, RandomGenerator random) {
        Outline outline = start;
        for (int round = 0; round < MOST_POINTS && outline != null && isPrecise(outline); round++) {
            Hull hull = new Hull(outline);
            if (!hull.isProper()) {
                double x = missingPoint(hull, scale);
                outline = target.surrounds(x) ? with(target, outline, x, target.logDensity(x)) : null;
                continue;
            }
            Piece piece = hull.pick(random);
            double x = piece.invert(Uniforms.next(random));
            double upper = piece.at(x);
            double drop = Elementary.log(Uniforms.next(random));
            double squeeze = outline.squeeze(x);
            if (drop <= squeeze - upper) {
                return x;
            }
            double value = target.logDensity(x);
            double slack = 1e-6 + 1e-12 * Math.abs(value);
            if (value > upper + slack || value < squeeze - slack || !(value < Double.POSITIVE_INFINITY)) {
                break;
            }
            if (drop <= value - upper) {
                return x;
            }
            outline = with(target, outline, x, value);
        }
        return Double.NaN;
    }

    /** Whether neighbouring knots agree with concavity, so that lines drawn through them can be trusted. */
    private static boolean isPrecise(Outline outline) {
        Knot[] knots = outline.knots();
        double previous = Double.POSITIVE_INFINITY;
        for (int i = 0; i + 1 < knots.length; i++) {
            double chord = knots[i].chordTo(knots[i + 1]);
            double slack = 1e-6 * Math.abs(chord) + 1e-6 / (knots[i + 1].x() - knots[i].x());
            if (chord > previous + slack || chord > knots[i].slope() + slack || chord < knots[i + 1].slope() - slack) {
                return false;
            }
            previous = chord;
        }
        return true;
    }

    /** Where to look next, when some piece of the hull has infinite mass. */
    private static double missingPoint(Hull hull, double scale) {
        Outline outline = hull.outline();
        double step = Math.max(scale, outline.last().x() - outline.first().x());
        for (Piece piece : hull.pieces()) {
            if (piece.from() == Double.NEGATIVE_INFINITY && !(piece.slope() > 0)) {
                return piece.to() - step;
            }
            if (piece.to() == Double.POSITIVE_INFINITY && !(piece.slope() < 0)) {
                return piece.from() + step;
            }
            if (piece.height() == Double.POSITIVE_INFINITY) {
                return piece.from() / 2 + piece.to() / 2;
            }
        }
        return Double.NaN;
    }

    private static @Nullable Outline with(Target target, Outline outline, double x, double value) {
        if (Double.isFinite(value)) {
            return outline.with(knot(target, x, value));
        }
        boolean outside = x < outline.first().x() || x > outline.last().x();
        return value == Double.NEGATIVE_INFINITY && outside ? outline.endingAt(x) : null;
    }

    private static Knot knot(Target target, double x, double value) {
        return new Knot(x, value, Knot.underflow(value) > 1e-9 ? Double.NaN : target.slope(x));
    }
}

package org.sampler.envelope;

import java.util.stream.IntStream;

/**
 * Checks single values and slopes of a target, and refuses those that rounding does not explain.
 *
 * @param massFrom the first x known to have mass
 * @param massTo the last x known to have mass
 */
record Inspector(Tolerance tolerance, double massFrom, double massTo) {
    /** Down to this depth, values and slopes are expected to be accurate. */
    static final double SHALLOW = 12;
    /** Beyond this depth, the density is about 1e-11 of its peak or less. */
    static final double NEGLIGIBLE = 25;

    static Inspector of(Probes probes, double width, double noise) {
        return new Inspector(
                new Tolerance(probes.mode(), probes.top(), width, noise),
                probes.x(probes.outermost(-1, NEGLIGIBLE)),
                probes.x(probes.outermost(1, NEGLIGIBLE)));
    }

    boolean hasMassAround(double x) {
        return massFrom < x && x < massTo;
    }

    /** Checks that the middle one of three probes is not below the chord of the others. */
    void checkChord(Probes probes, int left, int middle, int right) {
        double x = probes.x(middle);
        double value = probes.value(middle);
        double before = x - probes.x(left);
        double after = probes.x(right) - x;
        double leftRise = probes.value(left) - value;
        double rightRise = probes.value(right) - value;
        double leftShare = after / (before + after);
        double rightShare = before / (before + after);
        double dip = leftShare * leftRise + rightShare * rightRise;
        if (dip > Tolerance.HARMLESS) {
            double excess = dip
                    - tolerance.of(value)
                    - leftShare * tolerance.of(probes.value(left))
                    - rightShare * tolerance.of(probes.value(right))
                    - Math.max(Math.abs(leftRise) / before, Math.abs(rightRise) / after) * tolerance.blur(x);
            if (!tolerance.isNoise(probes.meter, x, excess, 2)
                    && IntStream.of(left, middle, right)
                            .noneMatch(i -> tolerance.isStair(probes.meter, probes.x(i), probes.value(i), excess))) {
                throw RefusalException.dip(x, dip, probes.x(left), probes.x(right));
            }
        }
    }

    /** Checks a value against a hull. Returns it, or -Inf in place of a NaN or Inf that does no harm. */
    double check(Meter meter, Hull hull, double x, double value) {
        if (!Double.isFinite(value)) {
            checkNotFinite(meter, x, value);
            return Double.NEGATIVE_INFINITY;
        }
        Piece piece = hull.pieceAt(x);
        double squeeze = hull.squeeze(x);
        double escape = Math.max(value - piece.at(x), squeeze - value);
        if (escape > Tolerance.HARMLESS) {
            double higher = Math.max(value, squeeze);
            double excess = escape - 2 * tolerance.of(higher) - Math.abs(piece.slope()) * tolerance.blur(x);
            // An extended chord magnifies the noise at its ends.
            if (!tolerance.isNoise(meter, x, excess, 64) && !tolerance.isStair(meter, x, higher, excess)) {
                if (value > squeeze) {
                    checkSlope(meter, piece.anchor());
                }
                throw RefusalException.escape(x, escape, value > squeeze);
            }
        }
        return value;
    }

    /** Accepts -Inf outside the mass, and NaN or Inf at a lone point or well beyond where the mass has run out. */
    void checkNotFinite(Meter meter, double x, double value) {
        if (value == Double.NEGATIVE_INFINITY) {
            if (hasMassAround(x)) {
                throw RefusalException.gap(x);
            }
            return;
        }
        double nudge = Math.max(1e-7 * tolerance.width(), Math.ulp(x));
        if (isDefined(meter.probe(x - nudge)) && isDefined(meter.probe(x + nudge))) {
            return;
        }
        double inner = value;
        for (double distance = x - tolerance.mode(); !isDefined(inner) && Math.abs(distance) > nudge; ) {
            distance *= 0.71;
            inner = meter.probe(tolerance.mode() + distance);
        }
        if (hasMassAround(x) || !(tolerance.depth(inner) > NEGLIGIBLE)) {
            throw Double.isNaN(value) ? RefusalException.notANumber(x) : RefusalException.infinite(x);
        }
    }

    private static boolean isDefined(double value) {
        return value < Double.POSITIVE_INFINITY;
    }

    /** Refuses a zero between two positive values, unless they are as ragged as a tail that is about to underflow. */
    void checkHole(Meter meter, double inner, double hole, double outer) {
        double ragged = tolerance.stairs(meter, outer);
        // The last step before underflow is level, so the raggedness may show only further in.
        double step = Math.copySign(tolerance.width() / 3, inner - hole);
        for (int i = 0; i < 8 && tolerance.depth(meter.probe(inner + i * step)) > SHALLOW; i++) {
            ragged = Math.max(ragged, tolerance.stairs(meter, inner + i * step));
        }
        if (ragged < Tolerance.HARMLESS + 8 * tolerance.noise()) {
            throw RefusalException.gap(hole);
        }
    }

    /** The knot for a proposal. Slopes deep in a tail are the first thing that underflow spoils, so it has none. */
    Knot knot(Meter meter, Outline outline, double x, double value) {
        double slope = tolerance.depth(value) > NEGLIGIBLE ? Double.NaN : meter.target.slope(x);
        int below = outline.indexBelow(x);
        for (int i = Math.max(below, 0); i <= Math.min(below + 1, outline.knots().length - 1); i++) {
            Knot neighbour = outline.knots()[i];
            double excess = neighbour.value() - value - slope * (neighbour.x() - x);
            if (excess > Tolerance.HARMLESS && excess > tolerance.of(value) + tolerance.of(neighbour.value())) {
                checkSlope(meter, x);
                slope = Double.NaN;
            }
        }
        return withMeasuredError(meter, Knot.of(x, value, slope));
    }

    /** The knot for a chosen point, which may well be a kink or an edge. A slope that does not fit is left out. */
    Knot chosenKnot(Meter meter, double x, double value) {
        double slope = meter.target.slope(x);
        boolean cutsPeak =
                tolerance.depth(value) > NEGLIGIBLE && tolerance.depth(value + slope * (tolerance.mode() - x)) > 1;
        boolean fits = !cutsPeak && Double.isNaN(contradiction(meter, x, value, slope));
        return Knot.of(x, value, fits ? slope : Double.NaN);
    }

    /** Lines through a deep knot reach into the body, so they must allow for however ragged the values are there. */
    Knot withMeasuredError(Meter meter, Knot knot) {
        double depth = tolerance.depth(knot.value());
        return depth > SHALLOW
                ? knot.withError(Math.min(tolerance.stairs(meter, knot.x()), Tolerance.ceiling(depth)))
                : knot;
    }

    /** Refuses a slope that the values on either side of x contradict. */
    void checkSlope(Meter meter, double x) {
        if (meter.target.hasSlope()) {
            double value = meter.probe(x);
            double slope = meter.target.slope(x);
            double measured = contradiction(meter, x, value, slope);
            if (!Double.isNaN(measured) && tolerance.depth(value) <= SHALLOW && !Knot.isCoarse(value)) {
                throw RefusalException.wrongSlope(x, slope, measured);
            }
        }
    }

    /** The slope of a short chord that rises above the tangent at x, or NaN if there is none. */
    private double contradiction(Meter meter, double x, double value, double slope) {
        double step = Math.max(tolerance.width() * Noise.SPACING, Math.ulp(x));
        double allowed = Tolerance.HARMLESS / 100 + 2 * tolerance.rounding(value) + Math.abs(slope) * tolerance.blur(x);
        for (int side = -1; side <= 1 && Double.isFinite(slope + value); side += 2) {
            double near = x + side * step;
            double rise = meter.probe(near) - value;
            if (Double.isFinite(rise) && !tolerance.isNoise(meter, x, rise - slope * (near - x) - allowed, 2)) {
                return rise / (near - x);
            }
        }
        return Double.NaN;
    }
}

package org.sampler.envelope;

import java.util.Arrays;
import org.sampler.math.Elementary;

/**
 * Tells a fault in a target from rounding, and refuses the former. A value's depth is how far it lies below the top.
 * Deep values often come from underflow or from 1 - p, and carry next to no mass, so they are allowed more error.
 *
 * @param mode where the log density is about highest
 * @param top its value there
 * @param width the distance between the flanks
 * @param noise the measured bound on rounding noise
 * @param massFrom the first x known to have mass
 * @param massTo the last x known to have mass
 */
record Inspector(double mode, double top, double width, double noise, double massFrom, double massTo) {
    /** Beyond this depth, the density is below 1e-11 of its peak. */
    static final double NEGLIGIBLE = 25;
    /** An error in the log density that it would take 1e12 draws to notice. */
    private static final double HARMLESS = 1e-6;

    static Inspector of(Probes probes, double width, double noise) {
        return new Inspector(
                probes.mode(),
                probes.top(),
                width,
                noise,
                probes.x(probes.outermost(-1, NEGLIGIBLE)),
                probes.x(probes.outermost(1, NEGLIGIBLE)));
    }

    /** Checks that no probe lies below the chord of two others, whether they are near or far. */
    void checkConcave(Probes probes) {
        double[] xs = new double[probes.size()];
        double[] values = new double[probes.size()];
        int count = 0;
        for (int i = 0; i < probes.size(); i++) {
            if (probes.isFinite(i)) {
                xs[count] = probes.x(i);
                values[count++] = probes.value(i);
            }
        }
        for (int stride = 1; 2 * stride < count; stride *= 2) {
            // From the mode outwards, so that a refusal shows the fault that matters most.
            int centre = Arrays.binarySearch(xs, 0, count, mode + 0.0);
            for (int distance = 0; distance < count; distance += (stride + 1) / 2) {
                checkChord(probes.meter, xs, values, centre + distance, stride, count);
                checkChord(probes.meter, xs, values, centre - distance, stride, count);
            }
        }
    }

    private void checkChord(Meter meter, double[] xs, double[] values, int middle, int stride, int count) {
        if (middle <= 0 || middle >= count - 1) {
            return;
        }
        int left = Math.max(0, middle - stride);
        int right = Math.min(count - 1, middle + stride);
        double x = xs[middle];
        double value = values[middle];
        double leftShare = (xs[right] - x) / (xs[right] - xs[left]);
        double rightShare = (x - xs[left]) / (xs[right] - xs[left]);
        double dip = leftShare * (values[left] - value) + rightShare * (values[right] - value);
        if (dip > HARMLESS) {
            double steepness = Math.max(
                    Math.abs((values[left] - value) / (xs[left] - x)),
                    Math.abs((values[right] - value) / (xs[right] - x)));
            double allowed = tolerance(value)
                    + leftShare * tolerance(values[left])
                    + rightShare * tolerance(values[right])
                    + steepness * blur(x);
            if (exceeds(meter, x, dip, allowed)) {
                throw RefusalException.dip(x, dip, xs[left], xs[right]);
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
        double excess = Math.max(value - piece.at(x), squeeze - value);
        if (excess > HARMLESS) {
            double allowed = 2 * tolerance(Math.max(value, squeeze)) + Math.abs(piece.slope()) * blur(x);
            if (exceeds(meter, x, excess, allowed)) {
                if (value > squeeze) {
                    checkSlope(meter, piece.anchor());
                }
                throw RefusalException.escape(x, excess, value > squeeze);
            }
        }
        return value;
    }

    /** Accepts -Inf outside the mass, and NaN or Inf at a lone point or well beyond where the mass has run out. */
    void checkNotFinite(Meter meter, double x, double value) {
        if (value == Double.NEGATIVE_INFINITY) {
            if (massFrom < x && x < massTo) {
                throw RefusalException.gap(x);
            }
            return;
        }
        double nudge = Math.max(1e-7 * width, Math.ulp(x));
        if (isDefined(meter.probe(x - nudge)) && isDefined(meter.probe(x + nudge))) {
            return;
        }
        double nearest = x;
        double nearestValue = value;
        for (double distance = 0.71 * (x - mode); ; distance *= 0.71) {
            double inner = meter.probe(mode + distance);
            if (inner < top - NEGLIGIBLE && (nearest < massFrom || nearest > massTo)) {
                return;
            }
            if (isDefined(inner) || Math.abs(distance) < Double.MIN_NORMAL) {
                throw Double.isNaN(nearestValue)
                        ? RefusalException.notANumber(nearest)
                        : RefusalException.infinite(nearest);
            }
            nearest = mode + distance;
            nearestValue = inner;
        }
    }

    private static boolean isDefined(double value) {
        return value < Double.POSITIVE_INFINITY;
    }

    /** The knot for a proposal. Slopes deep in a tail are the first thing that underflow spoils, so it has none. */
    Knot knot(Meter meter, Outline outline, double x, double value) {
        double slope = value < top - NEGLIGIBLE || isNearUnderflow(value)
                ? Double.NaN
                : meter.target.slope(x);
        int below = outline.indexBelow(x);
        for (int i = Math.max(below, 0); i <= Math.min(below + 1, outline.knots().length - 1); i++) {
            Knot neighbour = outline.knots()[i];
            double excess = neighbour.value() - value - slope * (neighbour.x() - x);
            if (excess > HARMLESS
                    && excess > tolerance(value) + tolerance(neighbour.value()) + Math.abs(slope) * blur(x)) {
                checkSlope(meter, x);
                slope = Double.NaN;
            }
        }
        return new Knot(x, value, slope);
    }

    private static boolean isNearUnderflow(double value) {
        return Knot.underflow(value) > 1e-9;
    }

    /** The knot for a chosen point, which may well be a kink or an edge. A slope that does not fit is left out. */
    Knot chosenKnot(Meter meter, double x, double value) {
        double slope = meter.target.slope(x);
        boolean cutsPeak = value < top - NEGLIGIBLE && value + slope * (mode - x) < top - 1;
        boolean fits = !isNearUnderflow(value) && !cutsPeak && Double.isNaN(contradiction(meter, x, value, slope));
        return new Knot(x, value, fits ? slope : Double.NaN);
    }

    /** Refuses a slope that the values on either side of x contradict. */
    void checkSlope(Meter meter, double x) {
        if (meter.target.hasSlope()) {
            double value = meter.probe(x);
            double slope = meter.target.slope(x);
            double measured = contradiction(meter, x, value, slope);
            if (!Double.isNaN(measured) && !isNearUnderflow(value)) {
                throw RefusalException.wrongSlope(x, slope, measured);
            }
        }
    }

    /** The slope of a short chord that rises above the tangent at x, or NaN if there is none. */
    private double contradiction(Meter meter, double x, double value, double slope) {
        double step = Math.max(width * Noise.SPACING, Math.ulp(x));
        for (int side = -1; side <= 1 && Double.isFinite(slope + value); side += 2) {
            double near = x + side * step;
            double rise = meter.probe(near) - value;
            double allowed = HARMLESS / 100 + 2 * rounding(value) + Math.abs(slope) * blur(x);
            if (Double.isFinite(rise) && exceeds(meter, x, rise - slope * (near - x), allowed)) {
                return rise / (near - x);
            }
        }
        return Double.NaN;
    }

    /** Whether an excess is more than is allowed, even after measuring the noise at that very place. */
    private boolean exceeds(Meter meter, double x, double excess, double allowed) {
        return excess > allowed
                && (excess > allowed + Math.max(8 * noise, 1e-3)
                        || excess > allowed + 2 * Noise.near(meter, x, x < mode ? width : -width));
    }

    /** How far a computed value may be from a concave function. */
    private double tolerance(double value) {
        double depth = Math.max(0, top - value);
        double coarseness = Math.min(1e-9 * Elementary.exp(depth), 1 + depth / 64);
        return HARMLESS + rounding(value) + coarseness + Knot.underflow(value);
    }

    private double rounding(double value) {
        return noise + 4 * Math.ulp(value);
    }

    /** How far rounding inside the formula may in effect have moved x. */
    private double blur(double x) {
        return Math.max(4 * Math.ulp(x), 1e-9 * width);
    }
}

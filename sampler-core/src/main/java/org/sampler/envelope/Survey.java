package org.sampler.envelope;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sampler.math.Elementary;

/** The start-up: finds a target's mass, refuses an invalid target, and makes the first hull. It draws nothing. */
final class Survey {
    /** Start points deeper than this are of no use, and their values may be about to underflow. */
    private static final double DEEPEST_START = 500;
    /** A first hull may have about e to this power times the target's mass. */
    private static final double LOOSEST_START = 12;

    private final Meter meter;
    private final Probes probes;
    private final double[] points;
    private final double[] values;
    private final Body body;
    private final Inspector inspector;

    Survey(Meter meter, double[] givenPoints) {
        this.meter = meter;
        probes = new Probes(meter);
        points =
                Arrays.stream(givenPoints).map(x -> x + 0.0).sorted().distinct().toArray();
        values = new double[points.length];
        for (int i = 0; i < points.length; i++) {
            values[i] = valueAtGivenPoint(probes, points[i]);
        }
        Foothold.find(probes);
        body = Body.find(probes);
        inspector = Inspector.of(probes, body.width(), body.noise());
        Audit.run(probes, body, inspector);
        for (int i = 0; i < points.length; i++) {
            if (!Double.isFinite(values[i])) {
                inspector.checkNotFinite(meter, points[i], values[i]);
            }
        }
    }

    private static double valueAtGivenPoint(Probes probes, double x) {
        Target target = probes.meter.target;
        if (!(Double.isFinite(x) && x >= target.lower() && x <= target.upper())) {
            throw RefusalException.pointOutside(x, target);
        }
        double value = probes.meter.probeEvenOnBound(x);
        if (Double.isFinite(value) && target.surrounds(x)) {
            probes.add(x, value);
        }
        return value;
    }

    Inspector inspector() {
        return inspector;
    }

    /** The hull on exactly the given points. */
    Hull fixedHull() {
        Knot[] knots = givenKnots(Double.POSITIVE_INFINITY).stream()
                .map(knot ->
                        knot.value() < probes.top() - DEEPEST_START ? inspector.withMeasuredError(meter, knot) : knot)
                .toArray(Knot[]::new);
        int needed = meter.target.hasSlope() ? 1 : 3;
        if (knots.length < needed) {
            throw RefusalException.tooFewPoints(probes.mode(), knots.length, needed);
        }
        // Noise too faint to matter is left out, so that the hull is the textbook's to the last digits.
        double noise = body.noise() > 1e-8 ? body.noise() : 0;
        Outline outline = new Outline(knots, meter.target.lower(), meter.target.upper(), noise);
        for (int i = 0; i < points.length; i++) {
            if (values[i] == Double.NEGATIVE_INFINITY || points[i] <= body.lower() || points[i] >= body.upper()) {
                outline = outline.endingAt(points[i]);
            }
        }
        Hull hull = new Hull(outline);
        if (!hull.isProper()) {
            throw RefusalException.unboundedEnvelope(body.left(), middle(), body.right());
        }
        return checked(hull);
    }

    /** A hull to adapt from: on the given points if they make a usable one, and otherwise with more. */
    Hull startingHull() {
        Knot[] given = givenKnots(DEEPEST_START).stream()
                .map(knot -> inspector.withMeasuredError(meter, knot))
                .toArray(Knot[]::new);
        Knot[] knots = given.length > 0 ? given : new Knot[] {knotAt(middle())};
        Outline outline = new Outline(
                knots,
                Math.min(body.lower(), knots[0].x()),
                Math.max(body.upper(), knots[knots.length - 1].x()),
                body.noise());
        if (given.length == 0 || !isUsable(outline)) {
            outline = outline.with(knotAt(body.left())).with(knotAt(middle())).with(knotAt(body.right()));
        }
        // Where the density drops off a cliff, only the foot of the cliff shows that it falls.
        for (int side = -1; side <= 1 && !isUsable(outline); side += 2) {
            int beyond = probes.indexOf(body.flank(side)) + side;
            outline = probes.isFinite(beyond) ? outline.with(knotAt(probes.x(beyond))) : outline;
        }
        Hull hull = new Hull(outline);
        if (!hull.isProper()) {
            throw RefusalException.tooRough(probes.mode(), outline.error(outline.first()));
        }
        return checked(hull);
    }

    /** Near enough to the mode to be above both flanks, and far enough from them to make sound chords. */
    private double middle() {
        double inset = 0.3 * body.width();
        return Math.max(body.left() + inset, Math.min(body.right() - inset, probes.mode()));
    }

    private boolean isUsable(Outline outline) {
        Hull hull = new Hull(outline);
        return hull.isProper() && hull.logMass() < probes.top() + Elementary.log(body.width()) + LOOSEST_START;
    }

    private List<Knot> givenKnots(double deepest) {
        List<Knot> knots = new ArrayList<>();
        for (int i = 0; i < points.length; i++) {
            // Points such as 0.3 and 0.1 * 3 are one point; the chord between them would be all rounding.
            boolean repeats =
                    !knots.isEmpty() && points[i] - knots.get(knots.size() - 1).x() < 1e-9 * body.width();
            if (Double.isFinite(values[i]) && values[i] >= probes.top() - deepest && !repeats) {
                knots.add(inspector.chosenKnot(meter, points[i], values[i]));
            }
        }
        return knots;
    }

    /** The knot at x, or just beside it if x is a removable singularity. */
    private Knot knotAt(double x) {
        double value = probes.at(x);
        if (Double.isFinite(value)) {
            return inspector.chosenKnot(meter, x, value);
        }
        inspector.checkNotFinite(meter, x, value);
        return knotAt(x + Math.max(Noise.SPACING * body.width(), Math.ulp(x)));
    }

    /** Holds the hull to everything seen so far. */
    private Hull checked(Hull hull) {
        for (int i = 0; i < probes.size(); i++) {
            if (probes.isFinite(i) && inspector.hasMassAround(probes.x(i))) {
                inspector.check(meter, hull, probes.x(i), probes.value(i));
            }
        }
        return hull;
    }
}

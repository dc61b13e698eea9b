package org.sampler.envelope;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sampler.math.Elementary;

/** The start-up: finds a target's mass and support, refuses an invalid one, and makes the first hull. It draws nothing. */
final class Survey {
    /** The most error in the log density that still leaves a distribution worth sampling. */
    private static final double ROUGHEST = 0.1;
    /** The share of the target's width to which a hidden edge is located. */
    private static final double EDGE_PRECISION = 1e-9;

    private final Meter meter;
    private final Probes probes;
    private final double[] points;
    private final double[] values;
    private final double left;
    private final double right;
    private final double lower;
    private final double upper;
    private final Inspector inspector;

    Survey(Meter meter, double[] givenPoints) {
        this.meter = meter;
        probes = new Probes(meter);
        points = Arrays.stream(givenPoints).map(x -> x + 0.0).sorted().distinct().toArray();
        values = Arrays.stream(points).map(this::valueAtGivenPoint).toArray();
        Foothold.find(probes);

        Climb climb = new Climb(probes);
        requireFall(climb, 1);
        requireFall(climb, -1);
        climb.summit();
        int side = climb.openSide();
        double first = climb.flank(side, probes.mode());
        double second = climb.flank(-side, first);
        left = Math.min(first, second);
        right = Math.max(first, second);

        double width = right - left;
        double noise = measureNoise(width);
        Sweep.run(probes, left, right);
        lower = climb.edge(-1, EDGE_PRECISION * width);
        upper = climb.edge(1, EDGE_PRECISION * width);
        inspector = Inspector.of(probes, width, noise);
        inspect();
    }

    Inspector inspector() {
        return inspector;
    }

    private double valueAtGivenPoint(double x) {
        if (!(Double.isFinite(x) && x >= meter.target.lower() && x <= meter.target.upper())) {
            throw RefusalException.pointOutside(x, meter.target);
        }
        double value = meter.probeEvenOnBound(x);
        if (Double.isFinite(value) && meter.target.surrounds(x)) {
            probes.add(x, value);
        }
        return value;
    }

    private void requireFall(Climb climb, int side) {
        if (!climb.bracket(side)) {
            Inspector.of(probes, 0, 0).checkConcave(probes);
            throw RefusalException.improper(probes.x(probes.outermost(side, Double.POSITIVE_INFINITY)), side);
        }
    }

    private double measureNoise(double width) {
        double noise =
                Math.max(Noise.near(meter, left + width / 10, width), Noise.near(meter, right - width / 10, -width));
        double error = Math.max(noise, 2 * Math.ulp(probes.top()));
        boolean narrow = width < 8 * Math.ulp(probes.mode()) || width < 1 / 1e300;
        if (narrow || error > ROUGHEST) {
            Inspector.of(probes, width, error).checkConcave(probes);
            throw narrow ? RefusalException.tooNarrow(probes.mode()) : RefusalException.tooRough(probes.mode(), error);
        }
        return noise;
    }

    private void inspect() {
        int mode = probes.indexOf(probes.mode());
        for (int side = -1; side <= 1; side += 2) {
            for (int i = mode; i >= 0 && i < probes.size(); i += side) {
                // Of a run of NaN or Inf, the two nearest the mode decide: the first may be a lone point.
                boolean runsOn = Double.compare(probes.value(i), probes.value(i - side)) == 0
                        && Double.compare(probes.value(i), probes.value(i - 2 * side)) == 0
                        && probes.value(i) != Double.NEGATIVE_INFINITY
                        && Math.abs(probes.x(i - 2 * side) - (side < 0 ? lower : upper)) > 1e-3 * inspector.width();
                if (!probes.isFinite(i) && !runsOn) {
                    inspector.checkNotFinite(meter, probes.x(i), probes.value(i));
                }
            }
        }
        for (int i = 0; i < points.length; i++) {
            if (!Double.isFinite(values[i])) {
                inspector.checkNotFinite(meter, points[i], values[i]);
            }
        }
        inspector.checkConcave(probes);
        double from = probes.x(probes.outermost(-1, Sweep.BODY_DEPTH));
        double to = probes.x(probes.outermost(1, Sweep.BODY_DEPTH));
        for (int i = 1; i <= 6; i++) {
            double share = i * Noise.GOLDEN % 1;
            inspector.checkSlope(meter, left + share * (right - left));
            inspector.checkSlope(meter, from + share * (to - from));
        }
    }

    /** The hull on exactly the given points. */
    Hull fixedHull() {
        Knot[] knots = givenKnots(Double.POSITIVE_INFINITY);
        int needed = meter.target.hasSlope() ? 1 : 3;
        if (knots.length < needed) {
            throw RefusalException.tooFewPoints(probes.mode(), knots.length, needed);
        }
        // Noise too faint to matter is left out, so that the hull is the textbook's to the last digits.
        double noise = inspector.noise() > 1e-8 ? inspector.noise() : 0;
        Outline outline = new Outline(knots, meter.target.lower(), meter.target.upper(), noise);
        for (double x : points) {
            boolean outsideSupport = x <= lower || x >= upper || !Double.isFinite(probes.at(x));
            outline = outsideSupport && (x < left || x > right) ? outline.endingAt(x) : outline;
        }
        Hull hull = new Hull(outline);
        if (!hull.isProper()) {
            throw RefusalException.unboundedEnvelope(left, probes.mode(), right);
        }
        return checked(hull);
    }

    /** A hull to adapt from: on the given points if they make a usable one, and otherwise with more. */
    Hull startingHull() {
        Knot[] given = givenKnots(500);
        double width = right - left;
        double middle = Math.max(left + 0.3 * width, Math.min(right - 0.3 * width, probes.mode()));
        Outline outline = new Outline(
                given.length > 0 ? given : new Knot[] {knotAt(middle)},
                given.length > 0 ? Math.min(lower, given[0].x()) : lower,
                given.length > 0 ? Math.max(upper, given[given.length - 1].x()) : upper,
                inspector.noise());
        if (given.length == 0 || !isUsable(outline)) {
            outline = outline.with(knotAt(left)).with(knotAt(middle)).with(knotAt(right));
        }
        // Where the density drops off a cliff, only the foot of the cliff shows that it falls.
        for (int side = -1; side <= 1 && !isUsable(outline); side += 2) {
            int beyond = probes.indexOf(side < 0 ? left : right) + side;
            outline = probes.isFinite(beyond) ? outline.with(knotAt(probes.x(beyond))) : outline;
        }
        Hull hull = new Hull(outline);
        if (!hull.isProper()) {
            throw RefusalException.tooRough(probes.mode(), outline.error(outline.first()));
        }
        return checked(hull);
    }

    private boolean isUsable(Outline outline) {
        Hull hull = new Hull(outline);
        return hull.isProper() && hull.logMass() < probes.top() + Elementary.log(right - left) + 12;
    }

    private Knot[] givenKnots(double deepest) {
        List<Knot> knots = new ArrayList<>();
        for (int i = 0; i < points.length; i++) {
            if (Double.isFinite(values[i]) && values[i] >= probes.top() - deepest) {
                knots.add(inspector.chosenKnot(meter, points[i], values[i]));
            }
        }
        return knots.toArray(Knot[]::new);
    }

    private Knot knotAt(double x) {
        double value = probes.at(x);
        if (Double.isFinite(value)) {
            return inspector.chosenKnot(meter, x, value);
        }
        inspector.checkNotFinite(meter, x, value);
        return knotAt(x + Math.max(Noise.SPACING * (right - left), Math.ulp(x)));
    }

    /** Holds the hull to everything seen so far. */
    private Hull checked(Hull hull) {
        for (int i = 0; i < probes.size(); i++) {
            if (probes.isFinite(i) && probes.value(i) > probes.top() - Inspector.NEGLIGIBLE) {
                inspector.check(meter, hull, probes.x(i), probes.value(i));
            }
        }
        return hull;
    }
}

package org.sampler.envelope;

/** Tightens a hull with the values that drawing turns up, and writes each stage into the history. */
final class Adaptation {
    private static final int MOST_STAGES = 400;
    /** A hull is given this many points before it is frozen. */
    private static final int REFINED_POINTS = 128;
    /** A hull this far above the density is too poor for its proposals to be good points. */
    private static final double WILD_MISS = 8;

    private final Meter meter;
    private final Inspector inspector;
    private final History history;

    Adaptation(Meter meter, Inspector inspector, History history) {
        this.meter = meter;
        this.inspector = inspector;
        this.history = history;
    }

    /** The hull after seeing a value, where it had the given upper bound. */
    Hull learn(Hull hull, double x, double value, double upper) {
        Outline outline = hull.outline();
        // A hull that already follows the density to within its noise gains nothing from another point.
        boolean useful = upper - hull.squeeze(x) > 6 * outline.error(Knot.of(x, upper, Double.NaN));
        Hull tighter = useful ? withPoint(hull, x, value) : hull;
        if (upper - value < WILD_MISS || !Double.isFinite(value)) {
            return tighter;
        }
        // Proposals crowd into the corner of a wild hull and mend it only slowly; halving the interval is quick.
        Knot[] knots = outline.knots();
        int below = Math.min(outline.indexBelow(x), x > outline.last().x() ? knots.length - 1 : knots.length - 2);
        double from = below < 0 ? x : knots[below].x();
        double to = below + 1 < knots.length ? knots[below + 1].x() : x;
        double middle = from / 2 + to / 2;
        return withPoint(tighter, middle, probe(tighter, middle));
    }

    /** The hull with points added where no proposal has asked for them yet. */
    Hull refine(Hull start) {
        Hull hull = start;
        for (int i = 1; i <= REFINED_POINTS && hull.outline().knots().length < REFINED_POINTS; i++) {
            // Evenly spread shares, pushed towards the tails, where the squeeze is loosest.
            double even = i * Noise.GOLDEN % 1;
            double x = hull.quantile(even * even * even * (10 + even * (6 * even - 15)));
            hull = learn(hull, x, probe(hull, x), hull.upper(x));
        }
        return hull;
    }

    private double probe(Hull hull, double x) {
        return inspector.check(meter, hull, x, meter.probeEvenOnBound(x));
    }

    private Hull withPoint(Hull hull, double x, double value) {
        if (history.stages() >= MOST_STAGES) {
            return hull;
        }
        Outline outline = hull.outline();
        Outline next = outline;
        if (Double.isFinite(value)) {
            next = outline.with(inspector.knot(meter, outline, x, value));
        } else if (!inspector.hasMassAround(x)) {
            next = outline.endingAt(x);
        }
        if (next.knots().length == outline.knots().length && next.lower() == hull.from() && next.upper() == hull.to()) {
            return hull;
        }
        Hull tighter = new Hull(next);
        if (!tighter.isProper()) {
            return hull;
        }
        history.addStage(tighter, meter.counts());
        return tighter;
    }
}

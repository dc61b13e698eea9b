package org.sampler.envelope;

import java.util.Objects;
import java.util.random.RandomGenerator;

/**
 * A hull that no longer adapts, as a table. Most of the area under it is cut into equal rectangles that lie under the
 * squeeze, so most draws take one random long and no test. The rest is sampled by ordinary rejection, and each value
 * is still checked against the hull. The draws are exact, and a proposal is still a point under the hull.
 *
 * <p>Immutable, and safe for many threads if the target's log density is.
 */
public final class FrozenSampler {
    private static final int STRIPS = 4096;
    private static final int AUDITS = 1024;

    private final Target target;
    private final Inspector inspector;
    private final Hull hull;
    private final long patience;
    private final double[] edges;
    private final Remainder remainder;
    /** The remainder's area, in rectangles. */
    private final double spareArea;
    /** Equally likely slots: one for each rectangle, and enough more to hold the remainder. */
    private final int slots;

    private FrozenSampler(Target target, Inspector inspector, Hull hull, long patience) {
        this.target = target;
        this.inspector = inspector;
        this.hull = hull;
        this.patience = patience;
        double area = hull.scaledMass() / STRIPS;
        double[] fitted = Strips.edges(hull, area, STRIPS);
        Remainder boxes = new Remainder(hull, fitted, area);
        // Boxes over a spiky hull would be mostly empty; then it is quicker to do without rectangles.
        boolean worthwhile = boxes.area() < 2 * hull.scaledMass();
        edges = worthwhile ? fitted : new double[] {fitted[0]};
        remainder = worthwhile ? boxes : new Remainder(hull, edges, area);
        spareArea = remainder.area() / area;
        slots = edges.length - 1 + (int) Math.ceil(spareArea);
    }

    /** Probes the target at even shares of the hull's mass first, since the table will hardly ever evaluate it. */
    static FrozenSampler of(Meter meter, Inspector inspector, Hull hull, long patience) {
        for (int i = 0; i < AUDITS; i++) {
            double x = hull.quantile((i + Noise.GOLDEN) / AUDITS);
            inspector.check(meter, hull, x, meter.probeEvenOnBound(x));
        }
        return new FrozenSampler(meter.target, inspector, hull, patience);
    }

    FrozenSampler withPatience(long rejections) {
        return new FrozenSampler(target, inspector, hull, rejections);
    }

    public Hull hull() {
        return hull;
    }

    /**
     * Writes draws from index {@code from} on, until it reaches {@code to} or has made {@code mostProposals}.
     * Rejections in a row are counted within the call.
     *
     * @return the work of this call alone; {@code accepted} is the number of draws written
     * @throws RefusalException if a value escapes the hull, or patience runs out
     */
    public Counts fill(RandomGenerator random, double[] draws, int from, int to, long mostProposals) {
        Objects.checkFromToIndex(from, to, draws.length);
        Meter meter = new Meter(target);
        fill(random, draws, from, to, mostProposals, meter);
        return meter.counts();
    }

    /** Returns the index after the last draw written. */
    int fill(RandomGenerator random, double[] draws, int from, int to, long mostProposals, Meter meter) {
        int next = from;
        long remaining = mostProposals;
        long rejectionsInARow = 0;
        while (next < to && remaining > 0) {
            int end = next + (int) Math.min(to - next, remaining);
            int reached = fillFromRectangles(random, draws, next, end);
            meter.accepted += reached - next;
            remaining -= reached - next;
            rejectionsInARow = reached > next ? 0 : rejectionsInARow;
            next = reached;
            if (reached < end) {
                double x = proposeFromRemainder(random, meter);
                remaining--;
                if (!Double.isNaN(x)) {
                    draws[next++] = x;
                    rejectionsInARow = 0;
                } else if (++rejectionsInARow >= patience) {
                    throw RefusalException.outOfPatience(patience, hull);
                }
            }
        }
        return next;
    }

    /** The hot loop. It stops early at the first slot that is no rectangle, and returns the index it reached. */
    private int fillFromRectangles(RandomGenerator random, double[] draws, int from, int to) {
        double[] edges = this.edges;
        long scale = 2L * slots;
        for (int i = from; i < to; i++) {
            long bits = random.nextLong() >>> 1;
            int slot = (int) Math.multiplyHigh(bits, scale);
            if (slot >= edges.length - 1) {
                return i;
            }
            draws[i] = within(edges, slot, bits * scale);
        }
        return to;
    }

    /** Makes one proposal, and returns it if it is accepted or else NaN. */
    double propose(RandomGenerator random, Meter meter) {
        double x = fromRectangle(random, meter);
        return Double.isNaN(x) ? proposeFromRemainder(random, meter) : x;
    }

    /** A draw, or NaN if the slot is no rectangle. */
    private double fromRectangle(RandomGenerator random, Meter meter) {
        long bits = random.nextLong() >>> 1;
        long scale = 2L * slots;
        int slot = (int) Math.multiplyHigh(bits, scale);
        if (slot >= edges.length - 1) {
            return Double.NaN;
        }
        meter.accepted++;
        return within(edges, slot, bits * scale);
    }

    /** The high half of a 128-bit product chose the slot; the low half, which is uniform, gives the place. */
    private static double within(double[] edges, int slot, long fraction) {
        return edges[slot] + (double) (fraction >>> 11) * 0x1p-53 * (edges[slot + 1] - edges[slot]);
    }

    /** The slots and boxes cover a little more than the hull. A point outside it is no proposal, so all starts anew. */
    private double proposeFromRemainder(RandomGenerator random, Meter meter) {
        while (true) {
            double share = Uniforms.next(random) * Math.ceil(spareArea) / spareArea;
            if (share < 1) {
                Remainder.Point point = remainder.draw(share, random);
                if (point.underHull()) {
                    return decide(point, meter);
                }
            }
            double x = fromRectangle(random, meter);
            if (!Double.isNaN(x)) {
                return x;
            }
        }
    }

    private double decide(Remainder.Point point, Meter meter) {
        double x = point.x();
        if (point.logHeight() <= hull.squeeze(x) - hull.peak()
                || point.logHeight() <= inspector.check(meter, hull, x, meter.evaluate(x)) - hull.peak()) {
            meter.accepted++;
            return x;
        }
        meter.rejected++;
        return Double.NaN;
    }
}

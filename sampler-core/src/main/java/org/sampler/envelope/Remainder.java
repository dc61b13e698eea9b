package org.sampler.envelope;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.sampler.math.Elementary;

/**
 * Covers what a table's rectangles leave of the area under a hull: a box on top of each rectangle, and the hull's own
 * pieces on both sides of them. Areas are in units of exp(hull.peak()).
 */
final class Remainder {
    /** A point of the plane, with its height on the log scale and relative to the hull's peak. */
    record Point(double x, double logHeight, boolean underHull) {}

    private final Hull hull;
    private final double[] edges;
    private final double stripArea;
    private final double[] ceilings;
    private final List<Piece> tails = new ArrayList<>();
    /** Running totals of the areas of the boxes, and then of the tails. */
    private final double[] totals;

    Remainder(Hull hull, double[] edges, double stripArea) {
        this.hull = hull;
        this.edges = edges;
        this.stripArea = stripArea;
        ceilings = new double[edges.length - 1];
        for (Piece piece : hull.pieces()) {
            if (piece.from() < edges[0]) {
                tails.add(piece.clip(piece.from(), edges[0]));
            }
            if (piece.to() > edges[ceilings.length]) {
                tails.add(piece.clip(edges[ceilings.length], piece.to()));
            }
        }
        totals = new double[ceilings.length + tails.size()];
        double total = 0;
        for (int i = 0; i < totals.length; i++) {
            if (i < ceilings.length) {
                ceilings[i] = Elementary.exp(hull.highest(edges[i], edges[i + 1]) - hull.peak());
                total += Math.max(0, ceilings[i] * (edges[i + 1] - edges[i]) - stripArea);
            } else {
                total += tails.get(i - ceilings.length).mass(hull.peak());
            }
            totals[i] = total;
        }
    }

    double area() {
        return totals[totals.length - 1];
    }

    /** A point uniform on the covered area, given a uniform share that picks its part. */
    Point draw(double share, RandomGenerator random) {
        int part = Uniforms.pick(totals, share);
        double across = Uniforms.next(random);
        double up = Uniforms.next(random);
        if (part >= ceilings.length) {
            Piece tail = tails.get(part - ceilings.length);
            double x = tail.invert(across);
            return new Point(x, tail.at(x) - hull.peak() + Elementary.log(up), true);
        }
        double width = edges[part + 1] - edges[part];
        double floor = stripArea / width;
        double x = edges[part] + across * width;
        double logHeight = Elementary.log(floor + up * (ceilings[part] - floor));
        return new Point(x, logHeight, logHeight <= hull.upper(x) - hull.peak());
    }
}

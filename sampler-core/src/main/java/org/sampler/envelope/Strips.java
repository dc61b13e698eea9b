package org.sampler.envelope;

import java.util.Arrays;
import org.sampler.math.Elementary;

/** Lays rectangles of equal area side by side under a squeeze. Heights and areas are in units of exp(hull.peak()). */
final class Strips {
    private Strips() {}

    /** The edges of as many rectangles as fit, in increasing order. */
    static double[] edges(Hull hull, double area, int most) {
        Knot highest = hull.outline().first();
        for (Knot knot : hull.outline().knots()) {
            highest = knot.value() > highest.value() ? knot : highest;
        }
        double[] edges = new double[2 * most + 1];
        edges[most] = highest.x();
        int first = extend(hull, area, edges, most, -1);
        int last = extend(hull, area, edges, most, 1);
        return Arrays.copyOfRange(edges, first, last + 1);
    }

    /** Works outwards from the middle of the array, and returns the last index filled. */
    private static int extend(Hull hull, double area, double[] edges, int middle, int side) {
        int index = middle;
        while (Math.abs(index - middle) < middle) {
            double next = nextEdge(hull, area, edges[index], side);
            if (Double.isNaN(next)) {
                break;
            }
            index += side;
            edges[index] = next;
        }
        return index;
    }

    /** Widens a rectangle, which lowers it, until it fits under the falling squeeze; NaN if it never does. */
    private static double nextEdge(Hull hull, double area, double edge, int side) {
        double width = widthAt(hull, area, edge);
        for (int attempt = 0; attempt < 20 && Double.isFinite(width); attempt++) {
            double next = edge + side * (width + Math.ulp(edge));
            double needed = widthAt(hull, area, next);
            if (needed <= Math.abs(next - edge)) {
                return next;
            }
            width = needed + (needed - width) / 8;
        }
        return Double.NaN;
    }

    private static double widthAt(Hull hull, double area, double x) {
        return area * Elementary.exp(hull.peak() - hull.squeeze(x));
    }
}

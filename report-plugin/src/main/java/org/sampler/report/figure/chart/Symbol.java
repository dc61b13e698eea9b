package org.sampler.report.figure.chart;

import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Path2D;

/** The shape of a point. Each is a stroked path, and a dot a stroke of no length, which is the shortest SVG. */
public enum Symbol {
    DOT,
    CROSS,
    PLUS,
    DIAMOND;

    /** The shape, about this many pixels across. */
    Shape shape(double size) {
        double r = size / 2;
        return switch (this) {
            case DOT -> segments(0, 0, 0, 0);
            case CROSS -> segments(-r, -r, r, r, -r, r, r, -r);
            case PLUS -> segments(-r - 1, 0, r + 1, 0, 0, -r - 1, 0, r + 1);
            case DIAMOND -> segments(-r, 0, 0, r, 0, r, r, 0, r, 0, 0, -r, 0, -r, -r, 0);
        };
    }

    Stroke stroke(double size) {
        return Pen.solid((float) (this == DOT ? size : size / 4));
    }

    private static Shape segments(double... ends) {
        Path2D path = new Path2D.Double();
        for (int i = 0; i < ends.length; i += 4) {
            path.moveTo(ends[i], ends[i + 1]);
            path.lineTo(ends[i + 2], ends[i + 3]);
        }
        return path;
    }
}

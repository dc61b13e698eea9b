package org.sampler.report.figure.chart;

import java.awt.BasicStroke;
import java.awt.Stroke;

/** How a line is drawn. Dashes tell lines apart where colour cannot. */
public enum Pen {
    SOLID,
    DASHED,
    DOTTED,
    DASH_DOT,
    THIN,
    THIN_DASHED;

    /** For axes and the grid. */
    static final Stroke HAIRLINE = solid(1);

    Stroke stroke() {
        return switch (this) {
            case SOLID -> solid(2);
            case DASHED -> dashed(2, 6, 4);
            case DOTTED -> dashed(2.2f, 2, 3);
            case DASH_DOT -> dashed(2, 9, 3, 2, 3);
            case THIN -> solid(1.4f);
            case THIN_DASHED -> dashed(1.4f, 5, 3);
        };
    }

    static Stroke solid(float width) {
        return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    private static Stroke dashed(float width, float... pattern) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
    }
}

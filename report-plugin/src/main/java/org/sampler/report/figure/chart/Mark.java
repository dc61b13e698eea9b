package org.sampler.report.figure.chart;

/** What is drawn, in the units of the data. The arrays are shared and never written to. */
@SuppressWarnings("ArrayRecordComponent")
public sealed interface Mark {
    /** Joins the points in order. NaN leaves a gap, and an infinite coordinate runs off the panel. */
    record Line(double[] x, double[] y, Pen pen) implements Mark {}

    record Dots(double[] x, double[] y, Symbol symbol) implements Mark {}

    /** Bars standing on zero. */
    record Bars(double[] left, double[] right, double[] height) implements Mark {}

    /** The shaded region between two lines, for increasing x. */
    record Band(double[] x, double[] low, double[] high) implements Mark {}
}

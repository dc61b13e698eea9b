package org.sampler.report.figure.chart;

/** An axis over a span of some width, which is positive if the scale is logarithmic. */
public record Axis(String label, Span span, Scale scale) {
    /** The share of the panel that is left free at each end, as in R. */
    private static final double MARGIN = 0.037;

    /** Far enough off the panel to look infinite, and near enough to compute with. */
    private static final double FAR = 1e9;

    public enum Scale {
        LINEAR,
        /** Linear, with ticks at whole numbers only. */
        WHOLE,
        LOG
    }

    /** Maps values to their place on the panel, which runs from 0 to 1. */
    double[] place(double... values) {
        double low = straighten(span.low());
        double width = straighten(span.high()) - low;
        double[] places = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            double share = (straighten(values[i]) - low) / width;
            places[i] = Math.max(-FAR, Math.min(FAR, MARGIN + (1 - 2 * MARGIN) * share));
        }
        return places;
    }

    // Halving keeps the difference of any two doubles finite.
    private double straighten(double value) {
        return scale == Scale.LOG ? StrictMath.log(Math.max(value, 0)) : value / 2;
    }
}

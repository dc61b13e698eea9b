package org.sampler.report.figure;

import java.util.List;
import org.sampler.report.figure.chart.Axis;
import org.sampler.report.figure.chart.Series;
import org.sampler.report.figure.chart.Span;

/**
 * What one call draws.
 *
 * @param series those that the author may name come first
 * @param x the axis that it asks for, and likewise {@code y}
 * @param subject a phrase for the caption, such as "histogram of v"
 * @param shape a sentence for readers who cannot see it, or empty
 */
record Layer(List<Series> series, Axis x, Axis y, String subject, String shape) {
    static Axis axis(String label, double... values) {
        return axis(label, Span.of(values));
    }

    static Axis axis(String label, Span span) {
        return new Axis(label, span, Axis.Scale.LINEAR);
    }

    /** An axis whose ticks are whole numbers if the values are. */
    static Axis countingAxis(String label, Span span, double[] values) {
        return new Axis(label, span, areWhole(values) ? Axis.Scale.WHOLE : Axis.Scale.LINEAR);
    }

    static boolean areWhole(double[] values) {
        for (double value : values) {
            if (value != Math.rint(value)) {
                return false;
            }
        }
        return true;
    }

    /** Says where the greatest y is. */
    static String peak(double[] x, double[] y) {
        int highest = -1;
        for (int i = 0; i < y.length; i++) {
            if (Double.isFinite(y[i]) && (highest < 0 || y[i] > y[highest])) {
                highest = i;
            }
        }
        return highest < 0
                ? ""
                : "It is highest, " + Labels.number(y[highest]) + ", at " + Labels.within(x[highest], Span.of(x)) + ".";
    }
}

package org.sampler.report.figure;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.sampler.report.figure.chart.Axis;
import org.sampler.report.figure.chart.Mark;
import org.sampler.report.figure.chart.Series;
import org.sampler.report.figure.chart.Span;
import org.sampler.stats.Frequencies;
import org.sampler.stats.Histogram;
import org.sampler.stats.Pretty;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;

/** Histograms and bar charts. */
final class BarLayers {
    static final int MOST_BARS = 1000;

    /** The share of the room between two values that their bars take. */
    private static final double BAR_WIDTH = 0.7;

    private BarLayers() {}

    static Layer histogram(Scene scene) {
        double[] sample = scene.sample("x");
        Histogram histogram =
                scene.has("breaks") ? Histogram.of(sample, breaks(scene, Span.of(sample))) : Histogram.of(sample);
        double[] breaks = histogram.breaks();
        // As in R, counts would mislead in cells of unequal width.
        Span widths = Span.of(each(breaks.length - 1, i -> breaks[i + 1] - breaks[i]));
        boolean counts = scene.showsCounts()
                && (scene.has("freq") || !scene.has("breaks") || widths.width() < 1e-3 * widths.high());
        double[] heights = each(breaks.length - 1, i -> counts ? histogram.counts()[i] : histogram.density(i));
        String name = scene.label("x");
        return new Layer(
                List.of(new Series(name, scene.panel().ink(scene.layer()), cells(breaks, heights))),
                Layer.axis(name, breaks),
                heightAxis(counts ? "count" : "density", heights, scene),
                "histogram of " + Phrases.count(sample.length, "value") + " of " + name,
                Layer.peak(each(heights.length, i -> breaks[i] / 2 + breaks[i + 1] / 2), heights));
    }

    static double[] breaks(Scene scene, Span range) {
        double[] breaks = scene.argument("breaks") instanceof Expr.Text ? new double[0] : scene.sample("breaks");
        double cells = breaks.length == 1 ? breaks[0] : breaks.length - 1;
        if (cells < 1 || cells > MOST_BARS) {
            throw scene.problem("breaks", "'breaks' is a number of cells from 1 to " + MOST_BARS + ", or their edges");
        }
        return breaks.length == 1
                ? Pretty.breaks(range.low(), range.high(), (int) cells)
                : Arrays.stream(breaks).sorted().toArray();
    }

    static Mark.Bars cells(double[] breaks, double[] heights) {
        return new Mark.Bars(
                Arrays.copyOf(breaks, heights.length), Arrays.copyOfRange(breaks, 1, breaks.length), heights);
    }

    static Layer table(Scene scene) {
        double[] sample = scene.sample("x");
        Frequencies table = Frequencies.of(sample);
        boolean counts = scene.showsCounts();
        double[] heights = each(table.counts().length, i -> table.counts()[i] / (counts ? 1.0 : sample.length));
        String name = scene.label("x");
        String subject =
                (counts ? "counts" : "proportions") + " of " + name + " among " + Phrases.count(sample.length, "value");
        return bars(scene, name, table.values(), name, heights, counts ? "count" : "proportion", subject);
    }

    static Layer barplot(Scene scene) {
        double[] heights = scene.sample("height");
        double[] places = scene.has("names.arg") ? scene.sample("names.arg") : scene.places(heights.length);
        if (places.length != heights.length) {
            throw scene.problem(
                    "names.arg",
                    "there are " + heights.length + " bars and " + Phrases.count(places.length, "name")
                            + "; give one number for each bar");
        }
        String name = scene.label("height");
        return bars(
                scene,
                name,
                places,
                scene.has("names.arg") ? scene.label("names.arg") : scene.placesLabel(),
                heights,
                name,
                "bars of " + name);
    }

    private static Layer bars(
            Scene scene, String label, double[] places, String xName, double[] heights, String yName, String subject) {
        if (places.length > MOST_BARS) {
            throw new ProblemException(
                    scene.layer().call().at(),
                    Phrases.count(places.length, "bar") + " are too many to see (the limit is " + MOST_BARS
                            + "); use hist() or lines()");
        }
        int sideBySide = scene.panel().looking(Kind.Look.BARS).size();
        Mark.Bars bars = around(places, heights, scene.panel().rank(scene.layer()), sideBySide);
        return new Layer(
                List.of(new Series(label, scene.panel().ink(scene.layer()), bars)),
                Layer.countingAxis(xName, Span.of(bars.left()).and(Span.of(bars.right())), places),
                heightAxis(yName, heights, scene),
                subject,
                Layer.peak(places, heights));
    }

    /** Bars at these places, in one of several slots that stand side by side. */
    static Mark.Bars around(double[] places, double[] heights, int slot, int slots) {
        double[] sorted = Arrays.stream(places).sorted().toArray();
        double room =
                Span.of(each(sorted.length - 1, i -> sorted[i + 1] - sorted[i])).leastPositive();
        double width = BAR_WIDTH * (Double.isFinite(room) ? room : 1) / slots;
        double[] left = each(places.length, i -> places[i] + (slot - slots / 2.0) * width);
        return new Mark.Bars(left, each(places.length, i -> left[i] + width), heights);
    }

    /** It starts at zero, or on a log axis low enough to show the shortest bar. */
    private static Axis heightAxis(String label, double[] heights, Scene scene) {
        Span span = Span.of(heights);
        return Layer.countingAxis(
                label, span.and(Span.of(scene.panel().logY() ? span.leastPositive() / 2 : 0)), heights);
    }

    static double[] each(int length, IntToDoubleFunction element) {
        double[] values = new double[length];
        Arrays.setAll(values, element);
        return values;
    }
}

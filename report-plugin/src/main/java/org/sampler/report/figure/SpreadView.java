package org.sampler.report.figure;

import java.util.Arrays;
import java.util.List;
import org.sampler.math.Decimals;
import org.sampler.report.check.Spread;
import org.sampler.report.figure.chart.Chart;
import org.sampler.report.figure.chart.Ink;
import org.sampler.report.figure.chart.Mark;
import org.sampler.report.figure.chart.Pen;
import org.sampler.report.figure.chart.Series;
import org.sampler.report.figure.chart.Span;
import org.sampler.stats.Frequencies;
import org.sampler.stats.Histogram;
import org.sampler.stats.Pretty;
import org.sampler.syntax.Position;

/** A published number among the values that other seeds give. */
final class SpreadView {
    private static final int CELLS = 25;

    private SpreadView() {}

    static Panel of(Spread spread, String name) {
        double[] values = Arrays.stream(spread.values())
                .filter(value -> Math.abs(value) < Double.MAX_VALUE / 4)
                .toArray();
        Span span = values.length == 0 ? Span.of(0) : Span.of(values);
        double[] breaks = Pretty.breaks(span.opened().low(), span.opened().high(), CELLS);
        Frequencies table = Frequencies.of(values);
        // Counts and rates take few values, which cells of a round width would split unevenly.
        boolean few = table.values().length > 1
                && table.values().length <= 2 * CELLS
                && table.values().length < values.length / 4;
        double[] counts = Arrays.stream(
                        few ? table.counts() : Histogram.of(values, breaks).counts())
                .asDoubleStream()
                .toArray();
        Mark.Bars bars = few ? BarLayers.around(table.values(), counts, 0, 1) : BarLayers.cells(breaks, counts);
        double published = spread.published();
        Mark.Line rule = new Mark.Line(
                new double[] {published, published},
                new double[] {Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY},
                Pen.DASHED);
        Chart chart = new Chart(
                "",
                Layer.axis(name, Span.of(bars.left()).and(Span.of(bars.right())).and(Span.of(published))),
                Layer.countingAxis("seeds", Span.of(counts).and(Span.of(0, 1)), counts),
                List.of(
                        new Series("other seeds", Ink.BLUE, bars),
                        new Series("published " + Decimals.format(published), Ink.ORANGE, rule)));
        long below = Arrays.stream(values).filter(value -> value < published).count();
        String alt = "Histogram of " + name + " under " + Phrases.count(spread.values().length, "seed") + ", "
                + Labels.range(span) + ". The published " + Decimals.format(published) + " is above " + below
                + " of them.";
        return new Panel(new Position(name, 1, 1), chart, name, alt);
    }
}

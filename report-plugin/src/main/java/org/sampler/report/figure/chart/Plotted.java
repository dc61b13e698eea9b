package org.sampler.report.figure.chart;

import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultIntervalXYDataset;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYDataset;

/** A series in JFreeChart's terms, placed on a panel that runs from 0 to 1. */
record Plotted(XYDataset data, XYItemRenderer renderer, LegendItem key) {
    private static final double KEY_SIZE = 7;
    private static final double THINNEST_BAR = 0.003;
    private static final double BAR_GAP = 0.001;

    static Plotted of(Series series, Axis x, Axis y) {
        Mark mark = series.mark();
        if (mark instanceof Mark.Line line) {
            return line(series, Thinning.line(x.place(line.x()), y.place(line.y())), line.pen());
        }
        if (mark instanceof Mark.Dots dots) {
            return dots(series, Thinning.dots(x.place(dots.x()), y.place(dots.y())), dots.symbol());
        }
        if (mark instanceof Mark.Bars bars) {
            return bars(
                    series,
                    onPanel(x, bars.left()),
                    onPanel(x, bars.right()),
                    onPanel(y, bars.height()),
                    onPanel(y, 0)[0]);
        }
        Mark.Band band = (Mark.Band) mark;
        return band(series, x.place(band.x()), onPanel(y, band.low()), onPanel(y, band.high()));
    }

    private static Plotted line(Series series, double[][] points, Pen pen) {
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setSeriesPaint(0, series.ink().color());
        renderer.setSeriesStroke(0, pen.stroke());
        return new Plotted(
                dataset(points), renderer, strokedKey(series, new Line2D.Double(-11, 0, 11, 0), pen.stroke()));
    }

    private static Plotted dots(Series series, double[][] points, Symbol symbol) {
        int count = points[0].length;
        double size = count <= 30 ? 7 : count <= 150 ? 5 : count <= 1500 ? 3.5 : 2.5;
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
        renderer.setDefaultShapesFilled(false);
        renderer.setSeriesPaint(0, series.ink().color());
        renderer.setSeriesShape(0, symbol.shape(size));
        renderer.setSeriesOutlineStroke(0, symbol.stroke(size));
        return new Plotted(
                dataset(points), renderer, strokedKey(series, symbol.shape(KEY_SIZE), symbol.stroke(KEY_SIZE)));
    }

    private static Plotted bars(Series series, double[] left, double[] right, double[] top, double base) {
        for (int i = 0; i < left.length; i++) {
            double middle = (left[i] + right[i]) / 2;
            double halfWidth = left[i] == right[i] && left[i] % 1 == 0
                    ? 0
                    : Math.max(THINNEST_BAR / 2, middle - left[i] - BAR_GAP);
            left[i] = middle - halfWidth;
            right[i] = middle + halfWidth;
        }
        Color color = series.ink().color(50);
        XYBarRenderer renderer = new XYBarRenderer();
        renderer.setBarPainter(new StandardXYBarPainter());
        renderer.setShadowVisible(false);
        renderer.setBase(base);
        renderer.setSeriesPaint(0, color);
        return new Plotted(intervals(left, left, right, top, top, top), renderer, filledKey(series, color));
    }

    private static Plotted band(Series series, double[] x, double[] low, double[] high) {
        int[] shown = IntStream.range(0, x.length)
                .filter(i -> Thinning.isOnPanel(x[i]) && !Double.isNaN(low[i] + high[i]))
                .toArray();
        double[][] columns = Stream.of(x, x, x, low, low, high)
                .map(column -> IntStream.of(shown).mapToDouble(i -> column[i]).toArray())
                .toArray(double[][]::new);
        Color color = series.ink().color(20);
        DeviationRenderer renderer = new DeviationRenderer(false, false);
        renderer.setAlpha(1);
        renderer.setSeriesFillPaint(0, color);
        return new Plotted(intervals(columns), renderer, filledKey(series, color));
    }

    private static double[] onPanel(Axis axis, double... values) {
        double[] places = axis.place(values);
        for (int i = 0; i < places.length; i++) {
            places[i] = Math.max(0, Math.min(1, places[i]));
        }
        return places;
    }

    private static XYDataset dataset(double[][] points) {
        DefaultXYDataset data = new DefaultXYDataset();
        data.addSeries("", points);
        return data;
    }

    private static XYDataset intervals(double[]... columns) {
        DefaultIntervalXYDataset data = new DefaultIntervalXYDataset();
        data.addSeries("", columns);
        return data;
    }

    private static LegendItem strokedKey(Series series, Shape shape, Stroke stroke) {
        return new LegendItem(
                series.label(), null, null, null, shape, stroke, series.ink().color());
    }

    private static LegendItem filledKey(Series series, Color color) {
        return new LegendItem(series.label(), null, null, null, new Rectangle2D.Double(-7, -5, 14, 10), color);
    }
}

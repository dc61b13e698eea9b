package org.sampler.report.figure;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sampler.report.figure.chart.Ink;
import org.sampler.report.figure.chart.Mark;
import org.sampler.report.figure.chart.Pen;
import org.sampler.report.figure.chart.Series;
import org.sampler.report.figure.chart.Span;
import org.sampler.report.figure.chart.Symbol;
import org.sampler.stats.Quantiles;

/**
 * Points along a function: closer together where it is steep, so that a jump is drawn upright.
 *
 * @param heights the range worth showing, which leaves out the climb to a pole
 */
@SuppressWarnings("ArrayRecordComponent")
record Curve(double[] x, double[] y, Span heights) {
    private static final int INTERVALS = 300;
    private static final int HALVINGS = 16;
    private static final int CLIMBING_STEPS = 45;
    private static final int MOST_EVALUATIONS = 20_000;

    /** The share of the height that one segment may rise. */
    private static final double STEEP = 0.015;

    /** The share of the grid that may be cut off beside a pole. */
    private static final double BESIDE_POLE = 0.015;

    /** @param corners places where the function is known to bend or to be narrow */
    static Curve of(DoubleUnaryOperator function, Span over, boolean logX, double... corners) {
        double[] grid = grid(over, logX, INTERVALS, corners);
        double[] values = Arrays.stream(grid).map(function).toArray();
        List<Summit> extremes = extremes(function, grid, values);
        Tracer tracer = new Tracer(function, heights(extremes, values));
        tracer.add(grid[0], values[0]);
        for (int i = 1; i < grid.length; i++) {
            for (Summit extreme : extremes) {
                if (extreme.x() > tracer.lastX && extreme.x() < grid[i]) {
                    tracer.lineTo(extreme.x(), extreme.height(), HALVINGS);
                }
            }
            tracer.lineTo(grid[i], values[i], HALVINGS);
        }
        return new Curve(tracer.xs.build().toArray(), tracer.ys.build().toArray(), tracer.heights);
    }

    /** At evenly spaced places, as R draws a curve. */
    static Curve evenly(DoubleUnaryOperator function, Span over, boolean logX, int points) {
        return at(function, grid(over, logX, points - 1));
    }

    /** Only at these places. */
    static Curve at(DoubleUnaryOperator function, double[] x) {
        double[] y = Arrays.stream(x).map(function).toArray();
        return new Curve(x, y, Span.of(y));
    }

    Series dots(String label, Ink ink, Symbol symbol) {
        return new Series(label, ink, new Mark.Dots(x, y, symbol));
    }

    Series series(String label, Ink ink, Pen pen) {
        return new Series(label, ink, new Mark.Line(x, y, pen));
    }

    private static double[] grid(Span over, boolean logX, int intervals, double... corners) {
        Span even = logX ? Span.of(StrictMath.log(over.leastPositive()), StrictMath.log(over.high())) : over;
        DoubleStream inner = IntStream.range(1, intervals)
                .mapToDouble(i -> even.at((double) i / intervals))
                .map(x -> logX ? StrictMath.exp(x) : x);
        return Stream.of(inner, DoubleStream.of(corners), DoubleStream.of(over.low(), over.high()))
                .flatMapToDouble(part -> part)
                .filter(over::contains)
                .sorted()
                .toArray();
    }

    /** Where a function is highest. Its x is NaN for a pole, whose height is as far as it is worth following. */
    private record Summit(double x, double height) {}

    /** The lowest and the highest point, or neither if no value is finite. */
    private static List<Summit> extremes(DoubleUnaryOperator function, double[] grid, double[] values) {
        double[] finite = Arrays.stream(values).filter(Double::isFinite).toArray();
        if (finite.length == 0) {
            return List.of();
        }
        double[] bulk = Quantiles.of(finite, BESIDE_POLE, 0.5, 1 - BESIDE_POLE);
        double[] flipped = Arrays.stream(values).map(y -> -y).toArray();
        Summit trough = summit(x -> -function.applyAsDouble(x), grid, flipped, -bulk[1], -bulk[0]);
        return List.of(new Summit(trough.x(), -trough.height()), summit(function, grid, values, bulk[1], bulk[2]));
    }

    private static Span heights(List<Summit> extremes, double[] values) {
        Span span = Span.of(extremes.stream().mapToDouble(Summit::height).toArray());
        return span.and(Span.of(Arrays.stream(values).filter(span::contains).toArray()));
    }

    /** Climbs from the highest grid point. A summit levels off, and a pole, for which the fallback stands, does not. */
    private static Summit summit(
            DoubleUnaryOperator function, double[] grid, double[] values, double median, double fallback) {
        int top = -1;
        for (int i = 0; i < values.length; i++) {
            top = Double.isFinite(values[i]) && (top < 0 || values[i] > values[top]) ? i : top;
        }
        double x = grid[top];
        double height = values[top];
        double step = grid[Math.min(top + 1, grid.length - 1)] - grid[Math.max(top - 1, 0)];
        for (int i = 0; i < CLIMBING_STEPS; i++) {
            step /= 2;
            for (double next : new double[] {x - step, x + step}) {
                double y = next < grid[0] || next > grid[grid.length - 1] ? height : function.applyAsDouble(next);
                if (y > height && Double.isFinite(y)) {
                    height = y;
                    x = next;
                }
            }
        }
        double beside = Double.NEGATIVE_INFINITY;
        double away = 1e-8 * (grid[grid.length - 1] - grid[0]);
        for (double next : new double[] {x - away, x + away}) {
            double y = next < grid[0] || next > grid[grid.length - 1] ? Double.NaN : function.applyAsDouble(next);
            beside = y > beside ? y : beside;
        }
        return height - beside > 0.1 * (height - median) && height > fallback
                ? new Summit(Double.NaN, fallback)
                : new Summit(x, height);
    }

    private static final class Tracer {
        private final DoubleUnaryOperator function;
        private final Span heights;
        private final DoubleStream.Builder xs = DoubleStream.builder();
        private final DoubleStream.Builder ys = DoubleStream.builder();
        private int evaluations;
        private double lastX;
        private double lastY;

        Tracer(DoubleUnaryOperator function, Span heights) {
            this.function = function;
            this.heights = heights;
        }

        /** Adds points from the last one up to this one. */
        void lineTo(double x1, double y1, int halvings) {
            double x0 = lastX;
            double y0 = lastY;
            double rise = Math.abs(level(y1) - level(y0));
            boolean edge = Double.isNaN(y0) != Double.isNaN(y1);
            if (halvings > 0 && (rise > STEEP || edge) && evaluations++ < MOST_EVALUATIONS) {
                double x = x0 / 2 + x1 / 2;
                lineTo(x, function.applyAsDouble(x), halvings - 1);
                lineTo(x1, y1, halvings - 1);
                return;
            }
            if (rise > 2.5) {
                // From below the panel to above it at once: the two sides of a pole.
                add(x0, Double.NaN);
            }
            add(x1, y1);
        }

        /** A height as a share of those shown, counting all that are far out as one. */
        private double level(double y) {
            return Math.max(-1, Math.min(2, (y - heights.low()) / heights.width()));
        }

        void add(double x, double y) {
            lastX = x;
            lastY = y;
            xs.add(x);
            ys.add(y);
        }
    }
}

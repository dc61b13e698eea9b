package org.sampler.report.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.sampler.envelope.History;
import org.sampler.envelope.Hull;
import org.sampler.envelope.Piece;
import org.sampler.math.Elementary;
import org.sampler.model.HullKind;
import org.sampler.model.HullResult;
import org.sampler.report.figure.chart.Axis;
import org.sampler.report.figure.chart.Ink;
import org.sampler.report.figure.chart.Mark;
import org.sampler.report.figure.chart.Pen;
import org.sampler.report.figure.chart.Series;
import org.sampler.report.figure.chart.Span;
import org.sampler.report.figure.chart.Symbol;

/** The bounds that an {@code envelope} or {@code ars} step puts on its target. */
final class HullViews {
    /** How far below its peak a log density is followed. */
    private static final double DEPTH = 9;

    /** Beyond this log density, the density itself is drawn relative to its peak. */
    private static final double EXTREME = 100;

    /** How far a chord or tangent is extended, as a share of the way to the next point. */
    private static final double REACH = 0.8;

    private final Scene scene;
    private final HullResult step;
    private final Span range;
    private final double peak;
    private final double shift;
    private final Curve logTarget;
    private final Curve target;

    HullViews(Scene scene) {
        this.scene = scene;
        step = (HullResult) scene.step();
        range = scene.rangeOr(range(step));
        logTarget = scene.trace(x -> logDensity(step, x), range, step.hull().quantile(0.5));
        peak = Span.of(step.hull().values()).and(logTarget.heights()).high();
        shift = Math.abs(peak) > EXTREME ? peak : 0;
        target = exponential(x -> logDensity(step, x), step.hull().quantile(0.5));
    }

    static Layer logScale(Scene scene) {
        HullViews views = new HullViews(scene);
        return views.onLogScale(views.chosen());
    }

    static Layer densityScale(Scene scene) {
        HullViews views = new HullViews(scene);
        return views.onDensityScale(views.chosen());
    }

    static Layer chords(Scene scene) {
        HullViews views = new HullViews(scene);
        Hull hull = views.chosen();
        String lines = views.step.kind() == HullKind.CHORDS ? "extended chords" : "tangents";
        Layer trimmed = views.onLogScale(hull);
        List<Series> series = new ArrayList<>(trimmed.series());
        Mark.Line extended = extended(hull);
        series.set(1, new Series(lines, Ink.ORANGE, extended));
        Axis heights = Layer.axis(trimmed.y().label(), withHeadroom(trimmed.y().span(), Span.of(extended.y())));
        return new Layer(series, trimmed.x(), heights, "the log density with its " + lines + on(hull), trimmed.shape());
    }

    /** The log density, which is -Inf outside the support whatever its formula says. */
    static double logDensity(HullResult step, double x) {
        return x < step.hull().from() || x > step.hull().to()
                ? Double.NEGATIVE_INFINITY
                : step.logDensity().applyAsDouble(x);
    }

    private static Span range(HullResult step) {
        Hull hull = step.hull();
        Span mass = Span.of(hull.quantile(0.001), hull.quantile(0.999));
        Span span = step.adaptive()
                ? Spans.reaching(mass, Span.of(step.history().hull(0).points()))
                : mass.and(Span.of(hull.points()));
        return Spans.reaching(span, new Span(hull.from(), hull.to(), Double.POSITIVE_INFINITY))
                .opened();
    }

    private Hull chosen() {
        return scene.has("points")
                ? step.history().hull(stageWith(step.history(), scene.number("points")))
                : step.hull();
    }

    /** The first stage with at least this many points, or else the last. */
    static int stageWith(History history, double points) {
        int stage = 0;
        while (stage < history.stages() - 1 && history.hull(stage).points().length < points) {
            stage++;
        }
        return stage;
    }

    Layer onLogScale(Hull hull) {
        Curve upper = scene.trace(hull::upper, range, corners(hull));
        double floor = Math.max(logTarget.heights().low(), peak - DEPTH);
        Span heights = Span.of(floor, peak).and(step.adaptive() ? Span.EMPTY : Span.of(hull.values()));
        return new Layer(
                List.of(
                        logTarget.series("log density", Ink.TEXT, Pen.THIN),
                        upper.series("hull", Ink.ORANGE, Pen.THIN),
                        new Series("squeeze", Ink.BLUE, new Mark.Line(hull.points(), hull.values(), Pen.THIN_DASHED)),
                        new Series("", Ink.TEXT, new Mark.Dots(hull.points(), hull.values(), Symbol.DOT))),
                Layer.axis("x", range),
                Layer.axis("log density", withHeadroom(heights, upper.heights())),
                "the log density between its hull and squeeze" + on(hull),
                "The hull lies above the curve, and the dashed squeeze joins the points below it.");
    }

    Layer onDensityScale(Hull hull) {
        Curve upper = exponential(hull::upper, corners(hull));
        double[] heights = Arrays.stream(hull.values()).map(this::density).toArray();
        return new Layer(
                List.of(
                        target.series("density", Ink.TEXT, Pen.THIN),
                        upper.series("envelope", Ink.ORANGE, Pen.THIN),
                        exponential(hull::squeeze, hull.points()).series("squeeze", Ink.BLUE, Pen.THIN_DASHED),
                        new Series("", Ink.TEXT, new Mark.Dots(hull.points(), heights, Symbol.DOT))),
                Layer.axis("x", range),
                Layer.axis(
                        shift == 0 ? "density" : "density ÷ its peak",
                        withHeadroom(Span.of(0, density(peak)).and(target.heights()), upper.heights())),
                "the density under its envelope" + on(hull),
                "The envelope lies above the curve, and the dashed squeeze below it.");
    }

    private static String on(Hull hull) {
        return " on " + Phrases.count(hull.points().length, "point");
    }

    /** Room for the hull, unless it is so loose that it would flatten the target. */
    private static Span withHeadroom(Span target, Span hull) {
        return target.and(Span.of(Math.max(target.high(), Math.min(hull.high(), target.at(2)))));
    }

    private Curve exponential(DoubleUnaryOperator logarithm, double... corners) {
        return scene.trace(x -> density(logarithm.applyAsDouble(x)), range, corners);
    }

    private double density(double logarithm) {
        return Elementary.exp(logarithm - shift);
    }

    private static double[] corners(Hull hull) {
        return hull.pieces().stream().mapToDouble(Piece::to).toArray();
    }

    /** Each line that the hull is cut from, reaching out on both sides. A chord's middle is left to the squeeze. */
    private static Mark.Line extended(Hull hull) {
        DoubleStream.Builder xs = DoubleStream.builder();
        DoubleStream.Builder ys = DoubleStream.builder();
        double[] x = hull.points();
        double[] y = hull.values();
        double[] tangents = hull.slopes();
        for (int i = 0; i < x.length; i++) {
            for (int side = -1; side <= 1; side += 2) {
                int ahead = Math.max(0, Math.min(x.length - 1, i + side));
                int behind = Math.max(0, Math.min(x.length - 1, i - side));
                double slope = Double.isNaN(tangents[i]) ? (y[i] - y[behind]) / (x[i] - x[behind]) : tangents[i];
                double run = REACH * (ahead == i ? x[i] - x[behind] : x[ahead] - x[i]);
                xs.add(x[i]).add(x[i] + run).add(Double.NaN);
                ys.add(y[i]).add(y[i] + slope * run).add(Double.NaN);
            }
        }
        return new Mark.Line(xs.build().toArray(), ys.build().toArray(), Pen.THIN);
    }
}

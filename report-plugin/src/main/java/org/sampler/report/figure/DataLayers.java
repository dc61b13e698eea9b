package org.sampler.report.figure;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.sampler.expression.Fields;
import org.sampler.expression.Vector;
import org.sampler.math.Decimals;
import org.sampler.report.figure.chart.Span;
import org.sampler.syntax.ProblemException;

/** Lines and points. */
final class DataLayers {
    private static final int MOST_RULES = 1000;
    private static final int MOST_CURVE_POINTS = 20_000;

    private DataLayers() {}

    /** The call is the language's own {@code density}, so it takes the same arguments. */
    static Layer density(Scene scene) {
        double[] sample = scene.sample("x");
        if (!(scene.run().evaluate(scene.layer().call()) instanceof Fields estimate
                && estimate.find("x").orElse(null) instanceof Vector x
                && estimate.find("y").orElse(null) instanceof Vector y)) {
            throw scene.problem(
                    "x", "the experiment defines its own density(), so this cannot estimate one; rename yours");
        }
        String name = scene.label("x");
        return new Layer(
                List.of(scene.line(
                        scene.layer().call().arguments().size() == 1
                                ? "density of " + name
                                : Labels.of(scene.layer().call()),
                        x.toArray(),
                        y.toArray())),
                Layer.axis(name, x.toArray()),
                Layer.axis("density", Span.of(y.toArray()).and(Span.of(0))),
                "kernel density of " + name + " from " + Phrases.count(sample.length, "value"),
                Layer.peak(x.toArray(), y.toArray()));
    }

    static Layer curve(Scene scene) {
        Span others = scene.range().isEmpty() ? Span.of(0, 1) : scene.range().opened();
        double from = scene.has("from") ? scene.number("from") : others.low();
        double to = scene.has("to") ? scene.number("to") : others.high();
        if (!(from < to) || (scene.panel().logX() && from <= 0)) {
            throw new ProblemException(
                    scene.layer().call().at(),
                    "a curve cannot run from " + Decimals.format(from) + " to " + Decimals.format(to)
                            + "; give a 'from' below its 'to', and above zero on a log axis");
        }
        Span asked = Span.of(from, to);
        Span shown = scene.rangeOr(asked);
        boolean overlaps = shown.low() < to && shown.high() > from;
        Curve curve = scene.has("n")
                ? Curve.evenly(scene.function("expr"), asked, scene.panel().logX(), curvePoints(scene))
                : scene.trace(
                        scene.function("expr"),
                        overlaps ? Span.of(Math.max(from, shown.low()), Math.min(to, shown.high())) : asked);
        String name = scene.label("expr");
        return new Layer(
                List.of(scene.line(name, curve.x(), curve.y())),
                Layer.axis("", asked),
                Layer.axis(scene.isAlone() ? name : "", curve.heights()),
                "the curve " + name,
                "");
    }

    private static int curvePoints(Scene scene) {
        double count = scene.number("n");
        if (count < 2 || count > MOST_CURVE_POINTS) {
            throw scene.problem("n", "'n' is a number of points from 2 to " + MOST_CURVE_POINTS + "; or leave it out");
        }
        return (int) count;
    }

    static Layer points(Scene scene) {
        return pairs(scene, false);
    }

    static Layer lines(Scene scene) {
        return pairs(scene, true);
    }

    private static Layer pairs(Scene scene, boolean joined) {
        String yParameter = scene.has("y") ? "y" : "x";
        double[] y = scene.numbers(yParameter);
        double[] x = scene.has("y") ? scene.numbers("x") : scene.places(y.length);
        if (x.length != y.length) {
            throw scene.problem(
                    "y",
                    "x has " + Phrases.count(x.length, "value") + " and y has " + y.length + "; give as many of each");
        }
        String xName = scene.has("y") ? scene.label("x") : scene.placesLabel();
        String yName = scene.label(yParameter);
        return new Layer(
                List.of(joined ? scene.line(yName, x, y) : scene.dots(yName, x, y)),
                Layer.countingAxis(xName, Span.of(x), x),
                Layer.countingAxis(yName, Span.of(y), y),
                (joined ? "a line" : Phrases.count(y.length, "point")) + " of " + yName + " against " + xName,
                Layer.peak(x, y));
    }

    /** Unlike R's, a horizontal or vertical line widens the axis if it would otherwise go unseen. */
    static Layer abline(Scene scene) {
        double[] heights = scene.has("h") ? scene.sample("h") : new double[0];
        double[] places = scene.has("v") ? scene.sample("v") : new double[0];
        if (heights.length + places.length > MOST_RULES) {
            throw new ProblemException(
                    scene.layer().call().at(), "more than " + MOST_RULES + " lines would fill the panel; draw fewer");
        }
        double far = Double.POSITIVE_INFINITY;
        DoubleStream.Builder x = DoubleStream.builder();
        DoubleStream.Builder y = DoubleStream.builder();
        for (double height : heights) {
            x.add(-far).add(far).add(Double.NaN);
            y.add(height).add(height).add(Double.NaN);
        }
        for (double place : places) {
            x.add(place).add(place).add(Double.NaN);
            y.add(-far).add(far).add(Double.NaN);
        }
        if (scene.has("a") && !scene.range().isEmpty()) {
            double intercept = scene.number("a");
            double slope = scene.number("b");
            Curve sloping = scene.trace(
                    at -> intercept + slope * at,
                    scene.range().and(Span.of(places)).opened());
            Arrays.stream(sloping.x()).forEach(x);
            Arrays.stream(sloping.y()).forEach(y);
        }
        double[] marked = heights.length > 0 ? heights : places;
        boolean single = heights.length + places.length == 1 && !scene.has("a");
        return new Layer(
                List.of(scene.line("", x.build().toArray(), y.build().toArray())),
                Layer.axis("", places),
                Layer.axis("", heights),
                single
                        ? "a line at " + Decimals.format(marked[0])
                        : marked.length == 0 ? "a reference line" : "reference lines",
                "");
    }
}

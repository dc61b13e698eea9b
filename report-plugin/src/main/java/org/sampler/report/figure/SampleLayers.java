package org.sampler.report.figure;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.sampler.distribution.Normal;
import org.sampler.expression.Function;
import org.sampler.report.figure.chart.Ink;
import org.sampler.report.figure.chart.Mark;
import org.sampler.report.figure.chart.Pen;
import org.sampler.report.figure.chart.Series;
import org.sampler.report.figure.chart.Span;
import org.sampler.report.figure.chart.Symbol;
import org.sampler.stats.Quantiles;
import org.sampler.syntax.ProblemException;

/** Figures that judge a sample. */
final class SampleLayers {
    private SampleLayers() {}

    static Layer ecdf(Scene scene) {
        double[] sample = scene.sample("x");
        Ranks ranks = Ranks.of(sample);
        DoubleStream.Builder x = DoubleStream.builder().add(Double.NEGATIVE_INFINITY);
        DoubleStream.Builder y = DoubleStream.builder().add(0);
        for (int i = 0; i < ranks.values().length; i++) {
            x.add(ranks.values()[i]).add(ranks.values()[i]);
            y.add(i == 0 ? 0 : ranks.ranks()[i - 1] / sample.length).add(ranks.ranks()[i] / sample.length);
        }
        String name = scene.label("x");
        Span span = Span.of(ranks.values());
        return new Layer(
                List.of(scene.line(
                        "ECDF of " + name,
                        x.add(Double.POSITIVE_INFINITY).build().toArray(),
                        y.add(1).build().toArray())),
                Layer.axis(name, span),
                Layer.axis("cumulative probability", 0, 1.0 / sample.length, 1),
                "empirical distribution function of " + Phrases.count(sample.length, "value") + " of " + name,
                "The median is " + Labels.within(Quantiles.of(ranks.values(), 0.5)[0], span) + ".");
    }

    /** With the line through the quartiles, as R's {@code qqline} draws it. */
    static Layer qqnorm(Scene scene) {
        double[] sample = scene.sample("y");
        Ranks ranks = Ranks.of(sample);
        Normal normal = Normal.of(0, 1);
        double[] quartiles = Quantiles.of(sample, 0.25, 0.75);
        double slope = (quartiles[1] - quartiles[0]) / (2 * normal.quantile(0.75));
        double[] expected =
                Arrays.stream(ranks.probabilities()).map(normal::quantile).toArray();
        return quantiles(
                scene, expected, "normal", ranks, scene.label("y"), x -> (quartiles[0] + quartiles[1]) / 2 + slope * x);
    }

    static Layer qqplot(Scene scene) {
        Ranks x = Ranks.of(scene.sample("x"));
        if (scene.run().evaluate(scene.argument("y")) instanceof Function) {
            double[] expected =
                    Arrays.stream(x.probabilities()).map(scene.function("y")).toArray();
            return quantiles(scene, expected, "exact", x, scene.label("x"), same -> same);
        }
        double[] y = scene.sample("y");
        // As in R, the larger sample is interpolated at the places of the smaller.
        Ranks smaller = x.size() <= y.length ? x : Ranks.of(y);
        double[] shares = Ranks.shares(smaller.ranks(), smaller.size());
        Ranks up = new Ranks(smaller.ranks(), Quantiles.of(y, shares), y.length);
        return quantiles(
                scene, Quantiles.of(scene.sample("x"), shares), scene.label("x"), up, scene.label("y"), same -> same);
    }

    static Layer quantiles(
            Scene scene,
            double[] expected,
            String reference,
            Ranks sample,
            String name,
            DoubleUnaryOperator agreement) {
        Span span = Span.of(expected);
        if (span.isEmpty()) {
            throw new ProblemException(
                    scene.layer().call().at(), "no quantile is finite; give a quantile function such as qexp");
        }
        Curve line = scene.trace(agreement, span.opened());
        Series dots = scene.layer().kind().look == Kind.Look.VIEW
                ? new Series(name, Ink.BLUE, new Mark.Dots(expected, sample.values(), Symbol.DOT))
                : scene.dots(name, expected, sample.values());
        return new Layer(
                List.of(dots, line.series("", Ink.TEXT, Pen.THIN_DASHED)),
                Layer.axis(reference + " quantiles", span),
                Layer.axis("quantiles of " + name, sample.values()),
                "quantiles of " + Phrases.count(sample.size(), "value") + " of " + name + " against " + reference
                        + " quantiles",
                "Points on the dashed line agree.");
    }

    static Layer runningMean(Scene scene) {
        double[] sample = scene.sample("x");
        DoubleStream.Builder counts = DoubleStream.builder();
        DoubleStream.Builder means = DoubleStream.builder();
        DoubleStream.Builder margins = DoubleStream.builder();
        double mean = 0;
        double squares = 0;
        for (int n = 1, next = 1; n <= sample.length; n++) {
            // Welford's updates, which keep their accuracy far from zero.
            double deviation = sample[n - 1] - mean;
            mean += deviation / n;
            squares += deviation * (sample[n - 1] - mean);
            if (n == next || n == sample.length) {
                counts.add(n);
                means.add(mean);
                margins.add(2 * Math.sqrt(squares / (n - 1) / n));
                next += Ranks.step(n, sample.length);
            }
        }
        double[] x = counts.build().toArray();
        double[] y = means.build().toArray();
        double[] margin = margins.build().toArray();
        double[] low = BarLayers.each(x.length, i -> y[i] - margin[i]);
        double[] high = BarLayers.each(x.length, i -> y[i] + margin[i]);
        // The wild first means would flatten the rest, unless a log axis is there to show them.
        double settled = scene.panel().logX() ? Math.min(10, sample.length / 50) : sample.length / 50;
        Span heights = Span.EMPTY;
        for (int i = 0; i < x.length; i++) {
            heights = x[i] >= settled ? heights.and(Span.of(low[i], y[i], high[i])) : heights;
        }
        String name = scene.label("x");
        String band = scene.panel().rank(scene.layer()) == 0 ? "± 2 standard errors" : "";
        return new Layer(
                List.of(
                        scene.line("mean of " + name, x, y),
                        new Series(band, scene.panel().ink(scene.layer()), new Mark.Band(x, low, high))),
                Layer.countingAxis("number of draws", Span.of(x), x),
                Layer.axis("running mean", heights),
                "running mean of " + name + " within two standard errors",
                "It ends at " + Labels.within(mean, heights) + ".");
    }
}

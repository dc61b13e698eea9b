package org.sampler.report.figure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Evaluator;
import org.sampler.report.figure.chart.Axis;
import org.sampler.report.figure.chart.Chart;
import org.sampler.report.figure.chart.Series;
import org.sampler.report.figure.chart.Span;
import org.sampler.report.run.Run;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/**
 * Layers laid over one another on shared axes.
 *
 * @param subject a phrase for the caption
 * @param alt what it shows, for readers who cannot see it
 */
record Panel(Position at, Chart chart, String subject, String alt) {
    static Panel draw(PanelSpec spec, Run run) {
        Span xlim = limits(spec.xlim(), spec.logX(), run);
        Layer[] layers = new Layer[spec.layers().size()];
        Span range = xlim;
        Comparator<LayerSpec> order =
                Comparator.comparing(LayerSpec::followsOthers).thenComparing(layer -> layer.kind() == Kind.ABLINE);
        for (LayerSpec layer : spec.layers().stream().sorted(order).toList()) {
            Layer drawn = layer.draw(new Scene(run, layer, spec, spec.logX() ? range.positive() : range));
            layers[spec.layers().indexOf(layer)] = drawn;
            range = xlim.isEmpty() ? range.and(drawn.x().span()) : xlim;
        }
        return of(spec, List.of(layers), xlim, limits(spec.ylim(), spec.logY(), run));
    }

    static Panel of(PanelSpec spec, List<Layer> layers, Span xlim, Span ylim) {
        List<Axis> xs = layers.stream().map(Layer::x).toList();
        List<Axis> ys = layers.stream().map(Layer::y).toList();
        Axis x = shared(xs, label(spec.xlab(), xs, "x"), xlim, spec.logX(), spec.at());
        Axis y = shared(ys, label(spec.ylab(), ys, "y"), ylim, spec.logY(), spec.at());
        List<String> subjects = layers.stream().map(Layer::subject).distinct().toList();
        String subject = subjects.get(0)
                + (subjects.size() == 1 ? "" : ", with " + Phrases.list(subjects.subList(1, subjects.size())));
        String alt = Phrases.sentence(subject) + " Across: " + describe(x) + ". Up: " + describe(y) + ". "
                + layers.get(0).shape();
        return new Panel(spec.at(), new Chart(spec.main(), x, y, series(spec, layers)), subject, alt.strip());
    }

    private static String describe(Axis axis) {
        return axis.label() + " " + Labels.range(axis.span())
                + (axis.scale() == Axis.Scale.LOG ? ", on a log scale" : "");
    }

    private static List<Series> series(PanelSpec spec, List<Layer> layers) {
        List<Series> all = new ArrayList<>();
        for (int i = 0; i < layers.size(); i++) {
            List<Series> series = new ArrayList<>(layers.get(i).series());
            List<String> labels = spec.layers().get(i).labels();
            for (int k = 0; k < labels.size(); k++) {
                series.set(k, series.get(k).labelled(labels.get(k)));
            }
            all.addAll(series);
        }
        long labelled = all.stream().filter(series -> !series.label().isEmpty()).count();
        boolean asked = all.size() > 1 && !spec.layers().get(0).labels().isEmpty();
        return labelled > 1 || asked
                ? all
                : all.stream().map(series -> series.labelled("")).toList();
    }

    private static String label(@Nullable String given, List<Axis> wishes, String fallback) {
        return given != null
                ? given
                : wishes.stream()
                        .map(Axis::label)
                        .filter(label -> !label.isEmpty())
                        .findFirst()
                        .orElse(fallback);
    }

    private static Axis shared(List<Axis> wishes, String label, Span limits, boolean log, Position at) {
        Span span = limits.isEmpty() ? wishes.stream().map(Axis::span).reduce(Span.EMPTY, Span::and) : limits;
        span = log ? span.positive() : span;
        if (span.isEmpty()) {
            throw new ProblemException(
                    at,
                    log
                            ? "no value is positive, so a log axis shows nothing; remove the 'log' key"
                            : "no value is finite, so there is nothing to draw; check the expression and its range");
        }
        List<Axis> named =
                wishes.stream().filter(axis -> !axis.label().isEmpty()).toList();
        boolean whole = span.width() >= 1
                && !named.isEmpty()
                && named.stream().allMatch(axis -> axis.scale() == Axis.Scale.WHOLE);
        return new Axis(
                label,
                span.opened(),
                log || wishes.get(0).scale() == Axis.Scale.LOG
                        ? Axis.Scale.LOG
                        : whole ? Axis.Scale.WHOLE : Axis.Scale.LINEAR);
    }

    static Span limits(@Nullable Expr limits, boolean log, Run run) {
        if (limits == null) {
            return Span.EMPTY;
        }
        double[] ends = new Evaluator(null).vector(limits, run.environment()).toArray();
        if (ends.length != 2 || !(ends[0] < ends[1]) || !Double.isFinite(ends[1] - ends[0])) {
            throw new ProblemException(
                    limits.at(), "an axis's limits are two finite numbers, the lower first, such as c(0, 1)");
        }
        if (log && ends[0] <= 0) {
            throw new ProblemException(limits.at(), "the limits of a log axis must be positive, such as c(0.01, 100)");
        }
        return Span.of(ends);
    }
}

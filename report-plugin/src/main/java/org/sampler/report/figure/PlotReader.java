package org.sampler.report.figure;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.sampler.expression.Signature;
import org.sampler.report.experiment.Entry;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Method;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Deparser;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Operator;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Suggestions;

/** Reads a {@code plot} key: panels joined by {@code |}, each of layers joined by {@code +}. */
final class PlotReader {
    private static final int MOST_PANELS = 12;
    private static final int MOST_LAYERS = 12;
    private static final Set<Kind> INDEXED = EnumSet.of(Kind.PLOT, Kind.POINTS, Kind.LINES, Kind.BARPLOT);
    private static final List<String> WORDS =
            Stream.of(Kind.values()).map(kind -> kind.word).distinct().toList();

    private final Map<String, Statement.Step> steps = new LinkedHashMap<>();

    private final Idioms idioms;

    PlotReader(Experiment experiment) {
        idioms = new Idioms(experiment);
        experiment.steps().forEach(step -> steps.put(step.name(), step));
    }

    List<List<LayerSpec>> panels(Expr plot) {
        List<List<LayerSpec>> panels = operands(plot, Operator.OR).stream()
                .map(panel ->
                        operands(panel, Operator.ADD).stream().map(this::layer).toList())
                .toList();
        if (panels.size() > MOST_PANELS || panels.stream().anyMatch(layers -> layers.size() > MOST_LAYERS)) {
            throw new ProblemException(
                    plot.at(),
                    "a figure has at most " + MOST_PANELS + " panels of " + MOST_LAYERS + " layers; split it");
        }
        for (List<LayerSpec> layers : panels) {
            for (LayerSpec layer : layers) {
                if (layer.kind() == Kind.ADAPTATION && panels.size() + layers.size() > 2) {
                    throw new ProblemException(
                            layer.call().at(), "adaptation() fills a figure; give it one of its own");
                }
            }
            if (layers.stream().allMatch(layer -> layer.kind() == Kind.ABLINE)) {
                throw new ProblemException(
                        layers.get(0).call().at(),
                        "abline() is drawn over something else, as in hist(v) + abline(v = 0)");
            }
        }
        return panels;
    }

    private static List<Expr> operands(Expr expression, Operator joint) {
        if (expression instanceof Expr.Binary binary && binary.operator() == joint) {
            return Stream.concat(operands(binary.left(), joint).stream(), operands(binary.right(), joint).stream())
                    .toList();
        }
        return List.of(expression);
    }

    private LayerSpec layer(Expr expression) {
        if (!(expression instanceof Expr.Call written && written.function() instanceof Expr.Name)) {
            throw new ProblemException(
                    expression.at(),
                    "say what to draw with a call, such as hist(v); '+' overlays calls, and '|' sets them side by side");
        }
        List<Entry> keys = new ArrayList<>();
        Expr.Call call = idioms.plain(written, keys);
        Expr first = call.arguments().isEmpty() ? call : call.arguments().get(0).value();
        Kind kind =
                kind((Expr.Name) call.function(), first instanceof Expr.Name name && steps.containsKey(name.name()));

        Map<String, Expr> arguments = match(kind, call);
        if (INDEXED.contains(kind) && arguments.size() == 1) {
            idioms.tabulated(first).ifPresent(counted -> arguments.put("table", counted));
        }
        if (arguments.containsKey("step")) {
            requireStep(kind, Objects.requireNonNull(arguments.get("step")), arguments.containsKey("points"));
        }
        if (kind == Kind.ABLINE && (arguments.isEmpty() || arguments.containsKey("a") != arguments.containsKey("b"))) {
            throw new ProblemException(
                    call.at(), "abline() takes h = a height, v = a place, or an intercept and a slope");
        }
        return new LayerSpec(kind, call, arguments, keys, List.of());
    }

    /** Where a word has two meanings, a step as its first argument picks the view of that step. */
    private static Kind kind(Expr.Name function, boolean ofStep) {
        List<Kind> kinds = Stream.of(Kind.values())
                .filter(kind -> kind.word.equals(function.name()))
                .toList();
        if (kinds.isEmpty()) {
            String guess = function.name().equals("qqline")
                    ? "; leave it out, as qqnorm() draws that line"
                    : Suggestions.didYouMean(function.name(), WORDS);
            throw new ProblemException(
                    function.at(),
                    "'" + function.name() + "' is not a kind of plot"
                            + (guess.isEmpty() ? "; use " + String.join(", ", WORDS) : guess));
        }
        return kinds.get(ofStep ? kinds.size() - 1 : 0);
    }

    private static Map<String, Expr> match(Kind kind, Expr.Call call) {
        Signature signature = Signature.of(kind.parameters);
        int[] places = signature.match(call.arguments(), call.at());
        Map<String, Expr> arguments = new LinkedHashMap<>();
        for (int i = 0; i < places.length; i++) {
            arguments.put(
                    signature.names().get(places[i]), call.arguments().get(i).value());
        }
        return arguments;
    }

    private void requireStep(Kind kind, Expr argument, boolean atStage) {
        String name = Deparser.toR(argument);
        Statement.Step step = steps.get(name);
        if (step == null) {
            throw new ProblemException(
                    argument.at(),
                    kind.word + "() takes the name of a step, and there is no step '" + name + "'"
                            + Suggestions.didYouMean(name, steps.keySet()));
        }
        String method = step.method().word();
        if (!kind.methods().contains(method)) {
            throw new ProblemException(
                    argument.at(),
                    kind.word + "(" + name + ") needs a step whose method is " + String.join(" or ", kind.methods())
                            + ", not " + method + "; draw one of its results, as in hist(" + name + "$"
                            + firstResult(step) + ")");
        }
        if (step.extent() == null && (kind == Kind.TARGET_HIST || kind == Kind.TARGET_QQPLOT)) {
            throw new ProblemException(argument.at(), "step '" + name + "' makes no draws; add '" + name + ".samples'");
        }
        if (atStage && !method.equals("ars")) {
            throw new ProblemException(argument.at(), "the hull of '" + name + "' never adapts; leave out 'points'");
        }
    }

    private static String firstResult(Statement.Step step) {
        return step.method() instanceof Method.Rejection rejection
                ? rejection.draws().get(0).name()
                : "x";
    }
}

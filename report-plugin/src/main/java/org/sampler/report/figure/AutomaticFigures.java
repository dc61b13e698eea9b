package org.sampler.report.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.sampler.expression.Checker;
import org.sampler.expression.Vector;
import org.sampler.math.Decimals;
import org.sampler.model.HullResult;
import org.sampler.model.RejectionResult;
import org.sampler.model.StepResult;
import org.sampler.report.experiment.Entry;
import org.sampler.report.experiment.Figure;
import org.sampler.report.experiment.Names;
import org.sampler.report.experiment.Statement;
import org.sampler.report.figure.chart.Span;
import org.sampler.report.run.Run;
import org.sampler.stats.Quantiles;
import org.sampler.syntax.Source;

/** The figures of an experiment that declares none, in the words that its author might have used. */
final class AutomaticFigures {
    private static final int MOST_PANELS = 12;
    private static final int MOST_LET_PANELS = 4;
    private static final int MOST_WHOLE_NUMBERS = 60;

    /** How many interquartile ranges beyond the quartiles a value would squash a histogram. */
    private static final double FAR_OUT = 10;

    private final List<Figure> figures = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    private AutomaticFigures() {}

    static List<Figure> of(Run run) {
        AutomaticFigures automatic = new AutomaticFigures();
        run.experiment().steps().forEach(step -> automatic.describe(step, run.result(step)));
        if (run.steps().isEmpty()) {
            automatic.describeLets(run);
        }
        return automatic.figures;
    }

    private void describe(Statement.Step step, StepResult result) {
        String name = step.name();
        if (result instanceof RejectionResult rejection) {
            variables(
                    step,
                    "accepted",
                    name + "$",
                    result.columns(),
                    "In " + Phrases.count(result.accepted(), "accepted trial"));
            variables(
                    step,
                    "all",
                    name + "$all$",
                    rejection.all(),
                    "In all " + Phrases.count(result.proposals(), "trial"));
            return;
        }
        boolean many = result.accepted() >= TargetViews.FEW_DRAWS;
        if (!(result instanceof HullResult hull)) {
            add(step, "trials", Map.of("plot", "trials(" + name + ")"));
        } else if (!hull.adaptive()) {
            add(step, "hull", Map.of("plot", "hull(" + name + ") | envelope(" + name + ")"));
        } else {
            add(step, "adaptation", Map.of("plot", "adaptation(" + name + ")"));
            if (many) {
                add(step, "cost", Map.of("plot", "acceptance(" + name + ") | evaluations(" + name + ")"));
            }
        }
        if (many) {
            add(step, "fit", Map.of("plot", "hist(" + name + ") | qqplot(" + name + ")"));
        }
    }

    /** Vectorised code has no steps. Its results are the last vectors that depend on the stream. */
    private void describeLets(Run run) {
        Checker checker = Names.of(run.experiment());
        Set<String> random = new HashSet<>();
        List<Statement> samples = new ArrayList<>();
        for (Statement statement : run.experiment().statements()) {
            if (statement instanceof Statement.Let let
                    && (Names.draws(let, checker)
                            || !Collections.disjoint(
                                    checker.dependencies(let.value()).globals(), random))) {
                random.add(let.name());
                if (values(let, run).length >= TargetViews.FEW_DRAWS) {
                    samples.add(let);
                }
            }
        }
        Map<String, double[]> columns = new LinkedHashMap<>();
        samples.stream()
                .skip(Math.max(0, samples.size() - MOST_LET_PANELS))
                .forEach(let -> columns.put(let.name(), values(let, run)));
        if (!samples.isEmpty()) {
            variables(samples.get(samples.size() - 1), "values", "", columns, "In this run");
        }
    }

    private static double[] values(Statement let, Run run) {
        return run.environment().find(let.name()).orElse(null) instanceof Vector vector
                ? vector.toArray()
                : new double[0];
    }

    /** A variable that the condition has pinned to one value is not worth a panel. */
    private void variables(Statement owner, String topic, String prefix, Map<String, double[]> columns, String where) {
        Map<String, String> panels = new LinkedHashMap<>();
        StringBuilder omissions = new StringBuilder();
        columns.forEach((variable, values) -> {
            Span span = Span.of(values);
            if (span.width() > 0
                    && panels.size() < MOST_PANELS
                    && Arrays.stream(values).allMatch(Double::isFinite)) {
                boolean few = span.width() <= MOST_WHOLE_NUMBERS && Layer.areWhole(values);
                Span near = few ? span : fences(values);
                long left = Arrays.stream(values)
                        .filter(value -> !near.contains(value))
                        .count();
                String column = prefix + variable;
                String shown = left == 0
                        ? column
                        : column + "[" + column + " >= " + Decimals.exact(near.low()) + " & " + column + " <= "
                                + Decimals.exact(near.high()) + "]";
                panels.put(variable, (few ? "table(" : "hist(") + shown + ")");
                omissions.append(
                        left == 0 ? "" : " Not shown: " + Phrases.count(left, "far outlier") + " of " + variable + ".");
            }
        });
        if (!panels.isEmpty()) {
            add(
                    owner,
                    topic,
                    Map.of(
                            "plot",
                            String.join(" | ", panels.values()),
                            "xlab",
                            String.join(";", panels.keySet()),
                            "caption",
                            where + ", the distribution of " + Phrases.list(List.copyOf(panels.keySet())) + "."
                                    + omissions));
        }
    }

    private static Span fences(double[] values) {
        Span middle = Span.of(Quantiles.of(values, 0.25, 0.75));
        return middle.width() > 0 ? Span.of(middle.at(-FAR_OUT), middle.at(1 + FAR_OUT)) : Span.of(values);
    }

    private void add(Statement owner, String topic, Map<String, String> keys) {
        String name = owner.name() + "-" + topic;
        // Steps may differ only in capitals, which some file systems ignore.
        while (!names.add(name.toLowerCase(Locale.ROOT))) {
            name += "_";
        }
        Map<String, Entry> entries = new TreeMap<>();
        keys.forEach((key, text) ->
                entries.put(key, new Entry(owner.at(), key, new Source(text, offset -> owner.at()), text)));
        figures.add(new Figure(owner.at(), name, entries));
    }
}

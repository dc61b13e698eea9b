package org.sampler.report.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.sampler.model.HullResult;
import org.sampler.model.RejectionResult;
import org.sampler.model.StepResult;
import org.sampler.report.experiment.Entry;
import org.sampler.report.experiment.Figure;
import org.sampler.report.experiment.Statement;
import org.sampler.report.figure.chart.Span;
import org.sampler.report.run.Run;
import org.sampler.syntax.Source;

/** The figures of an experiment that declares none, in the words that its author might have used. */
final class AutomaticFigures {
    private static final int MOST_PANELS = 12;
    private static final int MOST_WHOLE_NUMBERS = 60;

    private final List<Figure> figures = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    private AutomaticFigures() {}

    static List<Figure> of(Run run) {
        AutomaticFigures automatic = new AutomaticFigures();
        for (Statement statement : run.experiment().statements()) {
            if (statement instanceof Statement.Step step) {
                automatic.describe(step, Objects.requireNonNull(run.steps().get(step.name())));
            }
        }
        return automatic.figures;
    }

    private void describe(Statement.Step step, StepResult result) {
        String name = step.name();
        if (result instanceof RejectionResult rejection) {
            variables(step, "accepted", name, result.columns());
            variables(step, "all", name + "$all", rejection.all());
            return;
        }
        if (!(result instanceof HullResult hull)) {
            add(step, "trials", "trials(" + name + ")");
        } else if (hull.adaptive()) {
            add(step, "adaptation", "adaptation(" + name + ")");
            add(step, "cost", "acceptance(" + name + ") | evaluations(" + name + ")");
        } else {
            add(step, "hull", "hull(" + name + ") | envelope(" + name + ")");
        }
        if (result.accepted() > 0) {
            add(step, "fit", "hist(" + name + ") | qqplot(" + name + ")");
        }
    }

    /** A variable that the condition has pinned to one value is not worth a panel. */
    private void variables(Statement.Step step, String topic, String owner, Map<String, double[]> columns) {
        List<String> panels = new ArrayList<>();
        columns.forEach((variable, values) -> {
            double width = Span.of(values).width();
            String column = owner + "$" + variable;
            if (width > 0
                    && panels.size() < MOST_PANELS
                    && Arrays.stream(values).allMatch(Double::isFinite)) {
                panels.add((width <= MOST_WHOLE_NUMBERS && Layer.areWhole(values) ? "table(" : "hist(") + column + ")");
            }
        });
        if (!panels.isEmpty()) {
            add(step, topic, String.join(" | ", panels));
        }
    }

    private void add(Statement.Step step, String topic, String plot) {
        String name = step.name() + "-" + topic;
        // Steps may differ only in capitals, which some file systems ignore.
        while (!names.add(name.toLowerCase(Locale.ROOT))) {
            name += "_";
        }
        Entry entry = new Entry(step.at(), "plot", new Source(plot, offset -> step.at()), plot);
        figures.add(new Figure(step.at(), name, Map.of("plot", entry)));
    }
}

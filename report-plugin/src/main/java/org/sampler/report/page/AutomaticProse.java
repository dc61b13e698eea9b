package org.sampler.report.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.sampler.expression.Vector;
import org.sampler.math.Decimals;
import org.sampler.model.StepResult;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Method;
import org.sampler.report.experiment.Statement;
import org.sampler.report.figure.Phrases;
import org.sampler.report.run.Run;
import org.sampler.stats.Quantiles;
import org.sampler.stats.Summaries;
import org.sampler.syntax.Expr;

/** The body of a page that has no prose: each definition and step in turn, with what it gave. */
final class AutomaticProse {
    private static final int DIGITS = 4;
    private static final int FIRST_VALUES = 6;

    private final Run run;
    private final Experiment experiment;
    private final Gallery gallery;
    private final Fragments fragments;

    AutomaticProse(Run run, Gallery gallery, Fragments fragments) {
        this.run = run;
        this.experiment = run.experiment();
        this.gallery = gallery;
        this.fragments = fragments;
    }

    String source() {
        var source = new StringBuilder();
        List<Statement> pending = new ArrayList<>();
        for (Statement statement : experiment.statements()) {
            if (statement instanceof Statement.Step step) {
                source.append(definitions(pending)).append(step(step));
                pending.clear();
            } else {
                pending.add(statement);
            }
        }
        return source + definitions(pending);
    }

    private String definitions(List<Statement> statements) {
        if (statements.stream().allMatch(Statement.Seed.class::isInstance)) {
            return "";
        }
        List<String> lines = new ArrayList<>();
        Map<String, Vector> values = new LinkedHashMap<>();
        for (Statement statement : statements) {
            lines.add(Steps.typed(experiment, statement));
            if (statement instanceof Statement.Let let
                    && !(let.value() instanceof Expr.Literal)
                    && run.environment().find(let.name()).orElse(null) instanceof Vector vector) {
                values.put(let.name(), vector);
            }
        }
        var table = new Table()
                .words("Name", values.keySet().stream().map(fragments::code).toList())
                .numbers("Length", cells(values, vector -> Phrases.grouped(vector.length())))
                .words("Value", cells(values, AutomaticProse::firstValues));
        return "\n\n## Definitions\n\n" + fragments.listing("properties", String.join("\n", lines))
                + (values.isEmpty() ? "" : table.source());
    }

    private static String firstValues(Vector vector) {
        int count = Math.min(vector.length(), FIRST_VALUES);
        Vector head = Vector.of(vector.type(), Arrays.copyOf(vector.toArray(), count));
        return String.join(", ", Numbers.each(head, count == 1 ? Decimals.R_DIGITS : DIGITS))
                + (count < vector.length() ? ", …" : "");
    }

    private String step(Statement.Step step) {
        StepResult result = run.result(step);
        return "\n\n## Step " + fragments.code(step.name()) + "\n\n" + describe(step.method())
                + Steps.listing(experiment, step, fragments)
                + Steps.counts(result)
                + (result.accepted() == 0 || result.columns().isEmpty() ? "" : summaries(result.columns()))
                + gallery.placeRest(figure -> experiment.figures().isEmpty() && figure.startsWith(step.name() + "-"));
    }

    private static String describe(Method method) {
        if (method instanceof Method.Rejection rejection) {
            return rejection.given() == null
                    ? "Simulation: each trial makes these draws in order."
                    : "Conditioning by rejection: each trial makes these draws, and is kept when the condition holds.";
        }
        if (method instanceof Method.Hull hull) {
            return (hull.adaptive() ? "Adaptive rejection: a hull of " : "A fixed envelope: a hull of ")
                    + Words.lower(hull.kind()) + " bounds the log density"
                    + (hull.adaptive() ? ", and tightens as it draws." : ".");
        }
        return "Accept-reject: a proposal is kept with the ratio of the target to the scaled proposal density as its"
                + " probability.";
    }

    private String summaries(Map<String, double[]> columns) {
        List<List<String>> rows = new ArrayList<>();
        columns.forEach((name, draws) -> {
            Estimate mean = Estimate.meanOf(draws);
            double[] quantiles = Quantiles.of(draws, 0.025, 0.5, 0.975);
            // Far from zero, the leading digits are the same for all three.
            double shared = StrictMath.log10(Math.abs(quantiles[1]) / (quantiles[2] - quantiles[0]));
            int digits = DIGITS + (Double.isFinite(shared) ? (int) Math.max(0, Math.min(12, shared)) : 0);
            rows.add(List.of(
                    fragments.code(name),
                    mean.valueText(),
                    mean.errorText(),
                    draws.length < 2 ? "" : Numbers.format(Summaries.sd(draws), DIGITS),
                    Numbers.format(quantiles[0], digits),
                    Numbers.format(quantiles[1], digits),
                    Numbers.format(quantiles[2], digits)));
        });
        return Table.of(List.of("Variable", "Mean", "Monte Carlo error", "SD", "2.5%", "Median", "97.5%"), 1, rows)
                .source();
    }

    private static List<String> cells(Map<String, Vector> values, Function<Vector, String> cell) {
        return values.values().stream().map(cell).toList();
    }
}

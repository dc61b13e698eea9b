package org.sampler.report.figure;

import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Function;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;
import org.sampler.math.Decimals;
import org.sampler.model.AcceptRejectResult;
import org.sampler.model.StepResult;
import org.sampler.report.figure.chart.Mark;
import org.sampler.report.figure.chart.Series;
import org.sampler.report.figure.chart.Span;
import org.sampler.report.run.Run;
import org.sampler.stats.Frequencies;
import org.sampler.syntax.Deparser;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;

/**
 * One layer's arguments, and what it needs to know of its panel.
 *
 * @param range the x range that the panel has so far, which may be empty
 */
record Scene(Run run, LayerSpec layer, PanelSpec panel, Span range) {
    boolean has(String parameter) {
        return layer.arguments().containsKey(parameter);
    }

    Expr argument(String parameter) {
        return Objects.requireNonNull(layer.arguments().get(parameter));
    }

    String label(String parameter) {
        return Labels.of(argument(parameter));
    }

    double[] numbers(String parameter) {
        return new Evaluator(null)
                .vector(argument(parameter), run.environment())
                .toArray();
    }

    /** At least one number, all finite. */
    double[] sample(String parameter) {
        double[] values = numbers(parameter);
        String name = Deparser.toR(argument(parameter));
        if (values.length == 0) {
            throw problem(
                    parameter,
                    "there is nothing to draw, as " + name + " is empty; draw more, or loosen the condition");
        }
        for (int i = 0; i < values.length; i++) {
            if (!Double.isFinite(values[i])) {
                throw problem(
                        parameter,
                        "value " + (i + 1) + " of " + name + " is " + Decimals.format(values[i]) + ", which "
                                + layer.kind().word + "() cannot place; leave such values out");
            }
        }
        return values;
    }

    /** Where numbers stand that are given no places: at the values of the table they come from, or at 1, 2, 3. */
    double[] places(int count) {
        double[] places = has("table") ? Frequencies.of(sample("table")).values() : BarLayers.each(count, i -> i + 1);
        if (places.length != count) {
            throw problem(
                    "table",
                    "this has " + Phrases.count(places.length, "different value") + ", but there are " + count
                            + " heights; give their places too");
        }
        return places;
    }

    String placesLabel() {
        return has("table") ? label("table") : "index";
    }

    double number(String parameter) {
        double value = new Evaluator(null).number(argument(parameter), run.environment());
        if (!Double.isFinite(value)) {
            throw problem(parameter, "'" + parameter + "' must be a finite number, not " + Decimals.format(value));
        }
        return value;
    }

    /** An argument as a function of one number. It is either a function, or an expression in {@code x}. */
    DoubleUnaryOperator function(String parameter) {
        Expr expression = argument(parameter);
        return x -> {
            Evaluator evaluator = new Evaluator(null);
            Environment names = run.environment().child();
            names.define("x", Vector.of(x));
            Value value = evaluator.evaluate(expression, names);
            if (value instanceof Function function) {
                value = evaluator.call(function, expression.at(), Vector.of(x));
            }
            if (value instanceof Vector vector && vector.length() == 1) {
                return vector.get(0);
            }
            throw problem(
                    parameter,
                    "this must give one number for each x, and at x = " + Decimals.format(x)
                            + " it does not; use sum() or prod() to combine several");
        };
    }

    String stepName() {
        return ((Expr.Name) argument("step")).name();
    }

    StepResult step() {
        StepResult step = Objects.requireNonNull(run.steps().get(stepName()));
        if (step instanceof AcceptRejectResult trials
                && trials.discrete()
                && !Layer.areWhole(trials.trace().x())) {
            throw problem("step", "a discrete target is drawn at whole numbers only; use table(" + stepName() + "$x)");
        }
        return step;
    }

    /** The step's draws, of which there is at least one. */
    double[] draws() {
        if (step().accepted() == 0) {
            throw problem("step", "step '" + stepName() + "' has no draws to show; give it 'samples'");
        }
        return Objects.requireNonNull(step().columns().get("x"));
    }

    /** The range to draw a function over: {@code xlim}, or else the layer's own choice. */
    Span rangeOr(Span own) {
        return panel.xlim() == null ? own : range;
    }

    Curve trace(DoubleUnaryOperator function, Span over, double... corners) {
        return Curve.of(function, over, panel.logX(), corners);
    }

    /** Counts, unless they must share an axis with densities or probabilities. */
    boolean showsCounts() {
        return has("freq") ? new Evaluator(null).condition(argument("freq"), run.environment()) : isAlone();
    }

    /** Whether the panel holds nothing else but reference lines. */
    boolean isAlone() {
        return panel.layers().size() - panel.looking(Kind.Look.RULE).size() == 1;
    }

    Series line(String label, double[] x, double[] y) {
        return x.length == 1
                ? dots(label, x, y)
                : new Series(label, panel.ink(layer), new Mark.Line(x, y, panel.pen(layer)));
    }

    Series dots(String label, double[] x, double[] y) {
        return new Series(label, panel.ink(layer), new Mark.Dots(x, y, panel.symbol(layer)));
    }

    ProblemException problem(String parameter, String message) {
        return new ProblemException(argument(parameter).at(), message);
    }
}

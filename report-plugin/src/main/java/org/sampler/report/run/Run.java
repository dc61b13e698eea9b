package org.sampler.report.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Value;
import org.sampler.model.StepResult;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Problem;

/**
 * An experiment that has run.
 *
 * @param steps by name, in order
 * @param seeds the value of each seed line, in order
 */
public record Run(
        Experiment experiment,
        Environment environment,
        Map<String, StepResult> steps,
        List<Integer> seeds,
        List<Problem> warnings) {

    public StepResult result(Statement.Step step) {
        return Objects.requireNonNull(steps.get(step.name()));
    }

    /** The steps that accepted none of their proposals, each at its condition. */
    public List<Problem> barrenSteps() {
        return Barren.steps(experiment, steps);
    }

    /** The value of an expression after the last line. It may not draw. */
    public Value evaluate(Expr expression) {
        return new Evaluator(null).evaluate(expression, environment);
    }
}

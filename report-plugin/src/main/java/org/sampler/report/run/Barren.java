package org.sampler.report.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sampler.model.StepResult;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Method;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;

/** Steps that accepted nothing. That is a fair count of a rare event, but more often a condition that cannot hold. */
final class Barren {
    private Barren() {}

    static List<Problem> steps(Experiment experiment, Map<String, StepResult> results) {
        List<Problem> problems = new ArrayList<>();
        for (Statement.Step step : experiment.steps()) {
            StepResult result = results.get(step.name());
            if (result != null && result.proposals() > 0 && result.accepted() == 0) {
                Position at = step.method() instanceof Method.Rejection rejection && rejection.given() != null
                        ? rejection.given().at()
                        : step.at();
                problems.add(new Problem(
                        at,
                        "step '" + step.name() + "' accepted none of its " + result.proposals()
                                + " proposals: the condition never held; check that it can, or raise '" + step.name()
                                + ".proposals'"));
            }
        }
        return problems;
    }
}

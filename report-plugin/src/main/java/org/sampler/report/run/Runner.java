package org.sampler.report.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.sampler.expression.Environment;
import org.sampler.math.Decimals;
import org.sampler.model.StepResult;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Method;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** Runs an experiment from top to bottom. */
public final class Runner {
    private final int threads;
    private final Consumer<String> log;

    /** The log hears how long steps are getting on. */
    public Runner(int threads, Consumer<String> log) {
        this.threads = threads;
        this.log = log;
    }

    public Run run(Experiment experiment) {
        Execution execution =
                new Execution(experiment.generator(), experiment.sampleKind(), new Environment(), threads);
        Map<String, StepResult> steps = new LinkedHashMap<>();
        Map<Position, Integer> seeds = new LinkedHashMap<>();
        try {
            for (Statement statement : experiment.statements()) {
                if (statement instanceof Statement.Step step) {
                    Plan plan = step.plan(execution.names());
                    Progress progress = progress(experiment.name() + ", step " + step.name(), plan);
                    StepResult result = execution.run(step, execution.prepare(step), plan, progress);
                    steps.put(step.name(), result);
                    requireKept(experiment, step, result);
                } else {
                    execution.perform(statement);
                }
                if (statement instanceof Statement.Seed) {
                    seeds.put(statement.at(), execution.seed());
                }
            }
        } catch (ProblemException e) {
            // A step with no draws is the likely cause of what failed below it.
            List<Problem> problems = new ArrayList<>(Barren.steps(experiment, steps));
            problems.addAll(e.problems());
            throw new ProblemException(problems);
        }
        List<Problem> warnings = repeatedSeeds(seeds);
        warnings.addAll(Barren.steps(experiment, steps));
        return new Run(
                experiment,
                execution.names(),
                Collections.unmodifiableMap(steps),
                List.copyOf(seeds.values()),
                List.copyOf(warnings));
    }

    /** Only running shows which draws are vectors, and so have no column. */
    private static void requireKept(Experiment experiment, Statement.Step step, StepResult result) {
        if (!(step.method() instanceof Method.Rejection rejection)) {
            return;
        }
        List<String> dropped = rejection
                .variables()
                .filter(name -> !result.columns().containsKey(name))
                .toList();
        if (dropped.isEmpty()) {
            return;
        }
        for (Expr.Field field : experiment.fieldsRead().toList()) {
            if (field.target() instanceof Expr.Name owner
                    && owner.name().equals(step.name())
                    && dropped.contains(field.name())) {
                throw new ProblemException(
                        field.at(),
                        "'" + field.name()
                                + "' is a vector on each trial, and only single numbers are kept; add a draw that"
                                + " summarises it, such as '" + step.name() + ".draw.average = mean(" + field.name()
                                + ")'");
            }
        }
    }

    private static List<Problem> repeatedSeeds(Map<Position, Integer> seeds) {
        List<Problem> warnings = new ArrayList<>();
        Map<Integer, Position> firstUse = new HashMap<>();
        seeds.forEach((at, seed) -> {
            Position earlier = firstUse.putIfAbsent(seed, at);
            if (earlier != null) {
                warnings.add(new Problem(
                        at,
                        "seed " + seed + " was used at line " + earlier.line()
                                + " too, which couples the draws that follow each;"
                                + " for independent draws use another seed"));
            }
        });
        return warnings;
    }

    private Progress progress(String label, Plan plan) {
        Pace pace = new Pace();
        return (proposals, accepted) -> {
            if (proposals > 0 && pace.isDue()) {
                long done = plan.unit() == Plan.Unit.SAMPLES ? accepted : proposals;
                log.accept(label + ": " + accepted + " of " + proposals + " proposals accepted (acceptance rate "
                        + Decimals.format(100.0 * accepted / proposals, 3) + "%), "
                        + pace.timeLeft(done, plan.count()));
            }
        };
    }
}

package org.sampler.report.run;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.model.PreparedStep;
import org.sampler.model.Step;
import org.sampler.random.SampleKind;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;

/** An experiment made ready to run under many seeds. What the seeds cannot change is run only once. */
public final class Replay {
    private final Experiment experiment;
    private final Dependencies dependencies;
    private final BitSet replaced = new BitSet();
    private final BitSet varying;
    private final Execution fixed;

    /** One pass over just the statements that some expressions need. It may run on many threads at once. */
    public interface Pass {
        /**
         * Runs the statements, and gives the names in which to evaluate the expressions.
         *
         * @param reseed gives the seed to use in place of the one written
         */
        Environment run(IntUnaryOperator reseed, SampleKind sampleKind);
    }

    private interface Action {
        void perform(Execution execution, IntUnaryOperator reseed);
    }

    /** The predicate picks, by index, the seed lines to replace. */
    public Replay(Experiment experiment, IntPredicate replace) {
        this.experiment = experiment;
        List<Statement> statements = experiment.statements();
        dependencies = new Dependencies(experiment);
        for (int i = 0; i < statements.size(); i++) {
            replaced.set(i, statements.get(i) instanceof Statement.Seed && replace.test(i));
        }
        varying = dependencies.affectedBy(replaced);
        fixed = new Execution(experiment.generator(), experiment.sampleKind(), new Environment(), 1);
        for (int i = varying.nextClearBit(0); i < statements.size(); i = varying.nextClearBit(i + 1)) {
            fixed.perform(statements.get(i));
        }
    }

    public Dependencies dependencies() {
        return dependencies;
    }

    /** Whether the replaced seeds can change any of these. */
    public boolean varies(List<Expr> expressions) {
        return dependencies.of(expressions).intersects(varying);
    }

    public Pass passFor(List<Expr> wanted) {
        BitSet needed = needed(wanted);
        int last = dependencies.lastDraw(wanted);
        Prefix prefix = prefix(wanted);
        List<Action> actions = needed.stream()
                .mapToObj(i -> action(i, i == last ? prefix : Prefix.WHOLE))
                .toList();
        return (reseed, sampleKind) -> {
            Execution execution = new Execution(
                    experiment.generator(), sampleKind, fixed.names().child(), 1);
            for (Action action : actions) {
                action.perform(execution, reseed);
            }
            return execution.names();
        };
    }

    /** Orders expressions by how much of the run they need. */
    public Comparator<List<Expr>> cheapestFirst() {
        return Comparator.<List<Expr>>comparingInt(dependencies::lastDraw)
                .thenComparingLong(wanted -> prefix(wanted).length());
    }

    private BitSet needed(List<Expr> wanted) {
        BitSet needed = dependencies.of(wanted);
        needed.and(varying);
        return needed;
    }

    private Prefix prefix(List<Expr> wanted) {
        int last = dependencies.lastDraw(wanted);
        if (last < 0) {
            return Prefix.WHOLE;
        }
        List<Statement> statements = experiment.statements();
        List<Statement> needed =
                dependencies.of(wanted).stream().mapToObj(statements::get).toList();
        return new Demand(new Vectorised(dependencies, this::constant)).on(statements.get(last), needed, wanted);
    }

    /** The numbers that an expression has under every seed, or none. */
    private double[] constant(Expr expression) {
        try {
            boolean constant = !dependencies.draws(expression) && !varies(List.of(expression));
            return constant
                    ? new Evaluator(null).vector(expression, fixed.names()).toArray()
                    : new double[0];
        } catch (ProblemException notNumbers) {
            return new double[0];
        }
    }

    private Action action(int index, Prefix prefix) {
        Statement statement = prefix.shorten(experiment.statements().get(index));
        if (statement instanceof Statement.Seed seed && replaced.get(index)) {
            return (execution, reseed) -> execution.reseed(reseed.applyAsInt(seed.seed(execution.names())));
        }
        if (!(statement instanceof Statement.Step step)) {
            return (execution, reseed) -> execution.perform(statement);
        }
        if (!varies(step.expressions())) {
            PreparedStep prepared = fixed.prepare(step);
            Plan plan = prefix.shorten(step.plan(fixed.names()));
            return (execution, reseed) -> execution.run(step, prepared, plan, Progress.NONE);
        }
        // Sharing the model between seeds shares its compiled code.
        Step model =
                varies(step.method().settings()) ? null : Step.of(step.method().spec(step.at(), fixed.names()));
        return (execution, reseed) -> execution.run(
                step,
                model == null ? execution.prepare(step) : model.prepare(execution.names()),
                prefix.shorten(step.plan(execution.names())),
                Progress.NONE);
    }
}

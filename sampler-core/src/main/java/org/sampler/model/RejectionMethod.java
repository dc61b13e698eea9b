package org.sampler.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sampler.compile.Model;
import org.sampler.compile.TrialCompiler;
import org.sampler.compile.TrialCompiler.Fidelity;
import org.sampler.expression.Environment;
import org.sampler.expression.Vector;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.rejection.Randomness;
import org.sampler.rejection.RejectionException;
import org.sampler.rejection.Table;
import org.sampler.rejection.Tally;
import org.sampler.rejection.Trial;
import org.sampler.rejection.TrialLoop;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Type;

/** Runs conditioning steps. */
final class RejectionMethod implements Method {
    private final RejectionSpec spec;
    private final List<Draw> variables = new ArrayList<>();
    private final TrialCompiler compiler;

    RejectionMethod(RejectionSpec spec) {
        this.spec = spec;
        variables.addAll(spec.draws());
        variables.addAll(spec.then());
        List<Model.Draw> draws = new ArrayList<>();
        for (Draw variable : variables) {
            draws.add(new Model.Draw(variable.name(), variable.value()));
        }
        int tested = spec.draws().size();
        compiler = new TrialCompiler(
                new Model(draws.subList(0, tested), spec.given(), draws.subList(tested, draws.size())));
    }

    @Override
    public List<Expr> expressions() {
        List<Expr> expressions = new ArrayList<>();
        for (Draw variable : variables) {
            expressions.add(variable.value());
        }
        if (spec.given() != null) {
            expressions.add(spec.given());
        }
        return expressions;
    }

    @Override
    public PreparedStep prepare(Environment names) {
        return new Prepared(names);
    }

    /** The code depends on the kind of randomness, so the first run of each kind makes it. */
    private final class Prepared implements PreparedStep {
        private final Environment names;
        private volatile @Nullable Supplier<? extends Trial> forStream;
        private volatile @Nullable Supplier<? extends Trial> forBlocks;

        Prepared(Environment names) {
            this.names = names;
        }

        @Override
        public StepResult run(Plan plan, Randomness randomness, Progress progress) {
            TrialLoop loop = new TrialLoop(trials(randomness), variables.size(), spec.keepAll() ? TrialLoop.ALL : 0);
            try {
                Tally tally = loop.run(plan, randomness, progress);
                Map<String, Vector> all = spec.keepAll() ? singleNumbers(tally.recorded()) : null;
                return new RejectionResult(tally.proposals(), tally.accepted(), singleNumbers(tally.kept()), all);
            } catch (RejectionException e) {
                Expr given = e.culprit() == RejectionException.Culprit.CONDITION ? spec.given() : null;
                throw new ProblemException(given == null ? spec.at() : given.at(), e.explanation());
            }
        }

        private Supplier<? extends Trial> trials(Randomness randomness) {
            boolean exact = randomness instanceof Randomness.Stream;
            Supplier<? extends Trial> trials = exact ? forStream : forBlocks;
            if (trials == null && exact) {
                trials = forStream = compiler.compiled(names, Fidelity.DRAWS);
            } else if (trials == null) {
                trials = forBlocks = compiler.compiled(
                        names, spec.keepAll() ? Fidelity.DISTRIBUTION : Fidelity.ACCEPTED_DISTRIBUTION);
            }
            return trials;
        }
    }

    private Map<String, Vector> singleNumbers(Table table) {
        Map<String, Vector> columns = new LinkedHashMap<>();
        for (int i = 0; i < table.width(); i++) {
            if (table.holdsSingleNumbers(i)) {
                columns.put(
                        variables.get(i).name(),
                        Vector.of(table.isLogical(i) ? Type.LOGICAL : Type.DOUBLE, table.column(i)));
            }
        }
        return columns;
    }
}

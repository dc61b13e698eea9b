package org.sampler.model;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.sampler.compile.FormulaCompiler;
import org.sampler.expression.Environment;
import org.sampler.rejection.AcceptReject;
import org.sampler.rejection.RejectionException;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/** Runs accept-reject steps. */
final class AcceptRejectMethod implements Method {
    private final AcceptRejectSpec spec;
    private final FormulaCompiler target;
    private final FormulaCompiler proposal;
    private final FormulaCompiler proposalDensity;

    AcceptRejectMethod(AcceptRejectSpec spec) {
        this.spec = spec;
        this.target = new FormulaCompiler(spec.target().expression());
        this.proposal = new FormulaCompiler(spec.proposal());
        this.proposalDensity = new FormulaCompiler(spec.proposalDensity());
    }

    @Override
    public List<Expr> expressions() {
        return List.of(spec.target().expression(), spec.proposal(), spec.proposalDensity());
    }

    @Override
    public PreparedStep prepare(Environment names) {
        AcceptReject sampler = sampler(names);
        return (plan, randomness, progress) -> {
            try {
                return new AcceptRejectResult(spec.target(), sampler, sampler.run(plan, randomness, progress));
            } catch (RejectionException e) {
                throw located(e);
            }
        };
    }

    private AcceptReject sampler(Environment names) {
        DoubleUnaryOperator function = target.function(names);
        AcceptReject.Builder builder = spec.target().scale() == Target.Scale.DENSITY
                ? AcceptReject.density(function)
                : AcceptReject.logDensity(function);
        try {
            builder.on(spec.target().lower(), spec.target().upper()).order(spec.order());
            if (spec.bound() != null) {
                builder.bound(spec.bound().value());
            }
            return builder.landmarks(Landmarks.of(expressions(), names))
                    .enclosures(target.enclosure(names), proposalDensity.enclosure(names))
                    .proposing(proposal.sampler(names), proposalDensity.function(names));
        } catch (RejectionException e) {
            throw located(e);
        }
    }

    private ProblemException located(RejectionException e) {
        Position at = switch (e.culprit()) {
            case TARGET -> spec.target().expression().at();
            case PROPOSAL -> spec.proposal().at();
            case PROPOSAL_DENSITY -> spec.proposalDensity().at();
            case BOUND -> spec.bound() == null ? spec.at() : spec.bound().at();
            case PLAN, CONDITION, DRAW -> spec.at();
        };
        return new ProblemException(at, e.explanation());
    }
}

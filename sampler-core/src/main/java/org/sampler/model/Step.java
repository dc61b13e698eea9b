package org.sampler.model;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sampler.compile.Names;
import org.sampler.expression.Environment;
import org.sampler.syntax.Expr;

/**
 * A step given as expressions. Keep one instance for as many environments and runs as you like, on any threads: it
 * generates its code once, and prepares again only when a value that it reads has changed.
 */
public final class Step {
    private record Preparation(Readings readings, PreparedStep step) {}

    private final Method method;
    private final Set<String> reads = new LinkedHashSet<>();
    private volatile @Nullable Preparation last;

    private Step(StepSpec spec) {
        if (spec instanceof RejectionSpec rejection) {
            method = new RejectionMethod(rejection);
        } else if (spec instanceof AcceptRejectSpec acceptReject) {
            method = new AcceptRejectMethod(acceptReject);
        } else if (spec instanceof EnvelopeSpec envelope) {
            method = new HullMethod(spec.at(), envelope.target(), envelope.points(), envelope.hull(), false);
        } else {
            ArsSpec ars = (ArsSpec) spec;
            method = new HullMethod(spec.at(), ars.target(), ars.points(), ars.hull(), true);
        }
        for (Expr expr : method.expressions()) {
            reads.addAll(Names.freeIn(expr));
        }
    }

    public static Step of(StepSpec spec) {
        return new Step(spec);
    }

    /**
     * Does all that needs no stream, such as finding a bound or a first hull.
     *
     * @throws org.sampler.syntax.ProblemException if the step cannot give a correct sample
     */
    public PreparedStep prepare(Environment names) {
        Readings readings = new Readings(reads, names);
        Preparation preparation = last;
        if (preparation == null || !preparation.readings().sameAs(readings)) {
            preparation = new Preparation(readings, method.prepare(names));
            last = preparation;
        }
        return preparation.step();
    }
}

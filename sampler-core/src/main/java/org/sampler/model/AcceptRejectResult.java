package org.sampler.model;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.sampler.expression.Fields;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;
import org.sampler.rejection.AcceptReject;
import org.sampler.rejection.Trace;

/** The draws of an accept-reject step, and what a figure of it needs. */
public final class AcceptRejectResult implements StepResult {
    private final Target target;
    private final AcceptReject sampler;
    private final AcceptReject.Result run;

    AcceptRejectResult(Target target, AcceptReject sampler, AcceptReject.Result run) {
        this.target = target;
        this.sampler = sampler;
        this.run = run;
    }

    @Override
    public long proposals() {
        return run.proposals();
    }

    @Override
    public long accepted() {
        return run.x().length;
    }

    @Override
    public Map<String, double[]> columns() {
        return Map.of("x", run.x());
    }

    public double bound() {
        return sampler.bound();
    }

    /** Finite even where {@link #bound} overflows or underflows. */
    public double logBound() {
        return sampler.logBound();
    }

    public double lower() {
        return target.lower();
    }

    public double upper() {
        return target.upper();
    }

    public Trace trace() {
        return run.trace();
    }

    /** The target, never on the log scale, and zero wherever it is undefined. */
    public DoubleUnaryOperator density() {
        return sampler::target;
    }

    public DoubleUnaryOperator proposalDensity() {
        return sampler::proposalDensity;
    }

    /** The bound times the proposal density, on the scale of {@link #density} and {@link #trace}. */
    public DoubleUnaryOperator scaledProposal() {
        return sampler::scaledProposal;
    }

    /** Whether the proposals take separate values, such as whole numbers. */
    public boolean discrete() {
        return sampler.isDiscrete();
    }

    @Override
    public Fields fields() {
        Map<String, Value> fields = ResultFields.of(this, Map.of("x", Vector.of(run.x())));
        fields.put("bound", Vector.of(bound()));
        return Fields.of(fields);
    }
}

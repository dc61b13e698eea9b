package org.sampler.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Fields;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;

/** The draws of a conditioning step. A draw that is not always a single number has no column. */
public final class RejectionResult implements StepResult {
    private final long proposals;
    private final long accepted;
    private final Map<String, Vector> kept;
    private final @Nullable Map<String, Vector> all;

    RejectionResult(long proposals, long accepted, Map<String, Vector> kept, @Nullable Map<String, Vector> all) {
        this.proposals = proposals;
        this.accepted = accepted;
        this.kept = kept;
        this.all = all;
    }

    @Override
    public long proposals() {
        return proposals;
    }

    @Override
    public long accepted() {
        return accepted;
    }

    @Override
    public Map<String, double[]> columns() {
        return ResultFields.arrays(kept);
    }

    /** The draws before the condition, for every trial; empty unless all were kept. */
    public Map<String, double[]> all() {
        return all == null ? Map.of() : ResultFields.arrays(all);
    }

    @Override
    public Fields fields() {
        Map<String, Value> fields = ResultFields.of(this, kept);
        if (all != null) {
            fields.put("all", Fields.of(all));
        }
        return Fields.of(fields);
    }
}

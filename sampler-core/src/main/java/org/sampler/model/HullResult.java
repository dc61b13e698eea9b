package org.sampler.model;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.sampler.envelope.Counts;
import org.sampler.envelope.History;
import org.sampler.envelope.Hull;
import org.sampler.expression.Fields;
import org.sampler.expression.Function;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;

/**
 * The draws of an envelope or ARS step, and what a figure of it needs.
 *
 * @param hull the final one
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of numbers, only ever read.
public record HullResult(
        double[] x,
        Counts counts,
        boolean adaptive,
        HullKind kind,
        DoubleUnaryOperator logDensity,
        Hull hull,
        History history)
        implements StepResult {
    @Override
    public long proposals() {
        return counts.proposals();
    }

    @Override
    public long accepted() {
        return x.length;
    }

    public long evaluations() {
        return counts.evaluations();
    }

    @Override
    public Map<String, double[]> columns() {
        return Map.of("x", x);
    }

    @Override
    public Fields fields() {
        Map<String, Value> fields = ResultFields.of(this, Map.of("x", Vector.of(x)));
        fields.put("upper", Function.of("upper", hull::upper));
        fields.put("squeeze", Function.of("squeeze", hull::squeeze));
        fields.put("mass", Vector.of(hull.mass()));
        if (adaptive) {
            fields.put("points", Vector.of(hull.points()));
            fields.put("n.evaluations", Vector.of((double) evaluations()));
        }
        return Fields.of(fields);
    }
}

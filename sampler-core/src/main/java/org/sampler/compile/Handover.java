package org.sampler.compile;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;

/** The operands that generated code gathers for a {@link Site}, and what comes back. */
final class Handover {
    private final Site site;
    private final Value[] operands;
    private final double[] @Nullable [] slopes;
    private int size;
    private Vector result = Vector.logical(false);

    private Handover(Site site, int operands) {
        this.site = site;
        this.operands = new Value[operands];
        this.slopes = new double[operands][];
    }

    static Handover to(Site site, int operands) {
        return new Handover(site, operands);
    }

    void addValue(Value value) {
        operands[size++] = value;
    }

    void addScalar(double value, int type) {
        addValue(Vector.of(Types.named(type), value));
    }

    void addArray(double[] values, int type) {
        addValue(Vector.of(Types.named(type), values));
    }

    /** Gives the last operand's derivative. */
    void addSlopes(double[] slopes) {
        this.slopes[size - 1] = slopes;
    }

    double[] run() {
        return draw(null);
    }

    double[] draw(@Nullable RandomGenerator random) {
        result = (Vector) site.apply(new Evaluator(random), operands);
        return result.toArray();
    }

    int type() {
        return Types.number(result.type());
    }

    double[] slopes(VectorSlopes rule) {
        return rule.of(site, operands, slopes);
    }
}

package org.sampler.expression;

import java.util.function.DoubleUnaryOperator;
import org.sampler.syntax.Type;

/** A function that Java code hands to expressions, such as a step's {@code upper}. */
public record JavaFunction(String label, DoubleUnaryOperator operator) implements Builtin {
    static final Signature SIGNATURE = Signature.of("x");

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    public Value apply(Arguments arguments) {
        return Elementwise.map(operator, arguments.vector("x"), Type.DOUBLE);
    }
}

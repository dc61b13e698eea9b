package org.sampler.expression;

import java.util.function.DoubleUnaryOperator;

/** Something an expression can call. */
public sealed interface Function extends Value permits Closure, Builtin {
    /** A function of {@code x} that is applied to each element. */
    static Function of(String name, DoubleUnaryOperator operator) {
        return new JavaFunction(name, operator);
    }

    Signature signature();

    @Override
    default String describe() {
        return "a function";
    }
}

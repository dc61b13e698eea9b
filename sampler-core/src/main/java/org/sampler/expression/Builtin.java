package org.sampler.expression;

/** A function whose meaning is written in Java. {@link Builtins} is the table of them. */
public sealed interface Builtin extends Function
        permits UnaryKernel,
                BinaryKernel,
                DistributionFunction,
                VectorFunction,
                SummaryFunction,
                Routine,
                JavaFunction {
    /** The name by which expressions call it. */
    String label();

    /** Whether a call may use the random stream. */
    default boolean draws() {
        return false;
    }

    /**
     * For the evaluator. It must ask for its arguments in the order R does, as they may draw.
     *
     * @throws IllegalArgumentException with a message for the user, which the evaluator places at the call
     */
    Value apply(Arguments arguments);
}

package org.sampler.compile;

import org.jspecify.annotations.Nullable;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Type;

/** What lowering knows about the value of an expression. */
sealed interface Term {
    /**
     * A value that is the same in every trial.
     *
     * @param literal whether it follows from the text alone, so that it may be written into the class
     */
    record Known(Value value, boolean literal) implements Term {
        static Known of(Type type, double value) {
            return new Known(Vector.of(type, value), true);
        }
    }

    /**
     * A double or a double[] that the code computes.
     *
     * @param type the ordinal of its {@link Type}, which may itself be computed
     * @param slopes its derivative by x, of the same shape; null where that is zero
     * @param least a lower bound, given only for numbers that are not logical
     */
    record Numbers(Operand values, Operand type, @Nullable Operand slopes, double least) implements Term {
        Numbers(Operand values, Operand type, @Nullable Operand slopes) {
            this(values, type, slopes, Double.NEGATIVE_INFINITY);
        }

        Numbers(Operand values, Type type) {
            this(values, Types.of(type), null);
        }

        boolean isScalar() {
            return values.type() == double.class;
        }

        Numbers atLeast(double bound) {
            return new Numbers(values, type, slopes, bound);
        }
    }

    /** A function written within the code being lowered. */
    record Inner(Expr.Lambda lambda, Scope scope) implements Term {}

    /** The value of a term that is one known number, or else NaN. */
    static double knownNumber(Term term) {
        return term instanceof Known known && known.value() instanceof Vector vector && vector.length() == 1
                ? vector.get(0)
                : Double.NaN;
    }
}

package org.sampler.compile;

import org.sampler.expression.BinaryKernel;

/** Two numbers compared. A branch on the numbers themselves is settled much sooner than one on the logical value. */
record Comparison(BinaryKernel kernel, Operand left, Operand right) {
    static boolean covers(BinaryKernel kernel) {
        return switch (kernel) {
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, EQUAL, NOT_EQUAL -> true;
            default -> false;
        };
    }

    Operand isNaN(Code code) {
        return code.call(Comparison.class, "isUnordered", left, right);
    }

    Operand isTrue(Code code) {
        return code.call(Comparison.class, "holds", new Operand.Static(kernel), left, right);
    }

    // The rest is called by generated code.

    static boolean isUnordered(double a, double b) {
        return Double.isNaN(a) || Double.isNaN(b);
    }

    /** The JIT folds these tests of a constant kernel, as it would not fold a switch. */
    static boolean holds(BinaryKernel kernel, double a, double b) {
        if (kernel == BinaryKernel.LESS) {
            return a < b;
        } else if (kernel == BinaryKernel.LESS_OR_EQUAL) {
            return a <= b;
        } else if (kernel == BinaryKernel.GREATER) {
            return a > b;
        } else if (kernel == BinaryKernel.GREATER_OR_EQUAL) {
            return a >= b;
        }
        return (a == b) == (kernel == BinaryKernel.EQUAL);
    }
}

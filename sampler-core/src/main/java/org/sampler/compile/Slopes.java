package org.sampler.compile;

import org.sampler.expression.BinaryKernel;
import org.sampler.expression.UnaryKernel;

/**
 * The chain rule for kernels, in forward mode. Every kink gives its slope to the right of x: slopes from either side
 * are valid tangents, but a mixture of the two need not be.
 */
final class Slopes {
    private Slopes() {}

    static double unary(UnaryKernel kernel, double x, double slope) {
        return kernel == UnaryKernel.ABS && x == 0 ? Math.abs(slope) : times(kernel.derivative(x), slope);
    }

    static double binary(BinaryKernel kernel, double a, double b, double slopeA, double slopeB) {
        if (a == b && (kernel == BinaryKernel.MIN || kernel == BinaryKernel.MAX)) {
            return kernel.applyAsDouble(slopeA, slopeB);
        }
        return times(kernel.byLeft(a, b), slopeA) + times(kernel.byRight(a, b), slopeB);
    }

    /** What does not move contributes nothing, even where the partial derivative is undefined. */
    static double times(double partial, double slope) {
        return slope == 0 ? 0 : partial * slope;
    }
}

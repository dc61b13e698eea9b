package org.sampler.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class DerivativesTest {
    private static double slope(DoubleUnaryOperator f, double x) {
        return (f.applyAsDouble(x + 1e-6) - f.applyAsDouble(x - 1e-6)) / 2e-6;
    }

    @Test
    void unaryDerivativesMatchDifferences() {
        for (UnaryKernel kernel : UnaryKernel.values()) {
            for (double x : new double[] {0.3, 2.7}) {
                assertThat(kernel.derivative(x)).as(kernel.label()).isCloseTo(slope(kernel, x), within(1e-6));
            }
        }
    }

    @Test
    void partialDerivativesMatchDifferences() {
        for (BinaryKernel kernel : BinaryKernel.values()) {
            for (double[] at : new double[][] {{5.3217, 2.2}, {1.4123, 3.1}}) {
                double a = at[0];
                double b = at[1];
                assertThat(kernel.byLeft(a, b))
                        .as(kernel.label())
                        .isCloseTo(slope(x -> kernel.applyAsDouble(x, b), a), within(1e-6));
                assertThat(kernel.byRight(a, b))
                        .as(kernel.label())
                        .isCloseTo(slope(x -> kernel.applyAsDouble(a, x), b), within(1e-6));
            }
        }
    }
}

package org.sampler.compile;

import java.util.function.DoubleUnaryOperator;
import org.sampler.distribution.Distribution;
import org.sampler.expression.BinaryKernel;
import org.sampler.expression.UnaryKernel;
import org.sampler.math.Interval;

/**
 * Bounds on what a built-in computes over finite intervals. Each rule finds the function monotone there, so that its
 * extremes lie at the ends, or else gives {@link Interval#UNKNOWN}.
 */
final class IntervalRules {
    /** Far more than the rounding error of any function here, which is all that can take it past its ends. */
    private static final double ROUNDING = 1e-9;

    private IntervalRules() {}

    static Interval of(UnaryKernel kernel, Interval x) {
        return switch (kernel) {
            case SIGN, FLOOR, CEILING, ROUND, SQRT -> ends(kernel, x);
            case ABS -> x.excludesZero() ? ends(kernel, x) : Interval.UNKNOWN;
            case EXP, EXPM1, LOG, LOG1P, LOG2, LOG10, ATAN -> inexact(ends(kernel, x));
            case SIN, COS ->
                x.high() - x.low() < Math.PI / 2 && ends(kernel::derivative, x).excludesZero()
                        ? inexact(ends(kernel, x))
                        : Interval.UNKNOWN;
            default -> Interval.UNKNOWN;
        };
    }

    static Interval of(BinaryKernel kernel, Interval a, Interval b) {
        return switch (kernel) {
            case ADD, SUBTRACT, MULTIPLY, MIN, MAX, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                corners(kernel, a, b);
            case DIVIDE -> b.excludesZero() ? corners(kernel, a, b) : Interval.UNKNOWN;
            case POWER ->
                a.low() > 0 || (a.high() < 0 && b.low() == b.high())
                        ? inexact(corners(kernel, a, b))
                        : Interval.UNKNOWN;
            default -> Interval.UNKNOWN;
        };
    }

    /** Within its support, the density of a continuous family turns at most once. A discrete one has no slope. */
    static Interval ofDensity(Distribution distribution, Interval x, boolean log) {
        Interval logs = ends(distribution::logDensity, x);
        Interval slopes = ends(at -> distribution.logDensityGradient(at)[0], x);
        if (!logs.isFinite() || !(slopes.excludesZero() || (slopes.low() == 0 && slopes.high() == 0))) {
            return Interval.UNKNOWN;
        }
        return log ? logs.widened(ROUNDING, ROUNDING) : inexact(ends(distribution::density, x));
    }

    private static Interval ends(DoubleUnaryOperator function, Interval x) {
        return Interval.spanning(function.applyAsDouble(x.low()), function.applyAsDouble(x.high()));
    }

    private static Interval corners(BinaryKernel kernel, Interval a, Interval b) {
        return Interval.spanning(kernel.applyAsDouble(a.low(), b.low()), kernel.applyAsDouble(a.low(), b.high()))
                .with(Interval.spanning(
                        kernel.applyAsDouble(a.high(), b.low()), kernel.applyAsDouble(a.high(), b.high())));
    }

    private static Interval inexact(Interval values) {
        return values.widened(ROUNDING, 4 * Double.MIN_VALUE);
    }
}

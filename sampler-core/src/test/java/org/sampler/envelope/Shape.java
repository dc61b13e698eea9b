package org.sampler.envelope;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.signum;
import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.pow;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** Awkward but valid log densities in standard position, many written as carelessly as users write them. */
enum Shape {
    NORMAL(x -> -x * x / 2, x -> -x, -9, 9),
    LAPLACE(x -> -abs(x), x -> -signum(x), -25, 25),
    LOPSIDED_KINK(x -> x < 0 ? 1e4 * x : -x, x -> x < 0 ? 1e4 : -1, -0.01, 25),
    GUMBEL(x -> -x - exp(-x), x -> exp(-x) - 1, -4, 25),
    TRIPLY_EXPONENTIAL(x -> x - exp(exp(x)), x -> 1 - exp(x + exp(x)), -25, 2),
    PLATEAU(x -> -3 * max(0, abs(x) - 2), x -> abs(x) > 2 ? -3 * signum(x) : 0, -10, 10),
    CLIFFS(x -> -1e20 * max(0, abs(x) - 1), x -> abs(x) > 1 ? -1e20 * signum(x) : 0, -1, 1),
    HUNDREDTH_POWER(x -> -pow(x, 100), x -> -100 * pow(x, 99), -1.1, 1.1),
    NAN_BY_OVERFLOW(x -> log(exp(x) / pow(1 + exp(x), 2)), x -> 1 - 2 * exp(x) / (1 + exp(x)), -25, 25),
    INF_BY_OVERFLOW(x -> log(exp(x) + exp(-x)) - x * x, x -> StrictMath.tanh(x) - 2 * x, -9, 9),
    ONE_MINUS_P(x -> log(1 - 1 / (1 + exp(-x))) + x / 2, x -> 0.5 - 1 / (1 + exp(-x)), -45, 45),
    QUANTISED(x -> (1e11 - x * x / 2) - 1e11, x -> -x, -9, 9),
    CANCELLING(x -> -((x + 1e6) * (x + 1e6) - 2e6 * (x + 1e6) + 1e12) / 2, x -> -x, -9, 9),
    SINGLE_PRECISION(x -> (float) -abs(x), x -> -signum(x), -25, 25),
    EXPONENTIAL(x -> -x, x -> -1, 0, 25, Ends.BELOW),
    HALF_NORMAL(x -> -x * x / 2, x -> -x, 0, 9, Ends.BELOW),
    NORMAL_TAIL(x -> -(x + 20) * (x + 20) / 2, x -> -(x + 20), 0, 1.5, Ends.BELOW),
    NEARLY_EXPONENTIAL(x -> 0.001 * log(x) - x, x -> 0.001 / x - 1, 0, 25, Ends.BELOW),
    PLANCK(x -> log(x * x * x / (exp(x) - 1)), x -> 3 / x - exp(x) / (exp(x) - 1), 0, 40, Ends.BELOW),
    EARLY_UNDERFLOW(x -> log(pow(x, 50) * exp(-x)), x -> 50 / x - 1, 0, 130, Ends.BELOW),
    UNIFORM(x -> 0, x -> 0, -1, 1, Ends.BOTH),
    STEEP_BOX(x -> 30 * x, x -> 30, 0, 1, Ends.BOTH),
    TRIANGLE(x -> log(1 - abs(x)), x -> -signum(x) / (1 - abs(x)), -1, 1, Ends.BOTH),
    SQUARE_SHOULDERS(x -> 0.01 * log(1 - (x - 1) * (x - 1)), x -> 0.02 * (1 - x) / (x * (2 - x)), 0, 2, Ends.BOTH);

    /** Which ends of the range that holds the mass are ends of the support. */
    private enum Ends {
        NEITHER,
        BELOW,
        BOTH
    }

    @SuppressWarnings("ImmutableEnumChecker") // the functions are pure
    final DoubleUnaryOperator logDensity, slope;

    final double lower;
    final double upper;
    private final double from;
    private final double to;

    Shape(DoubleUnaryOperator logDensity, DoubleUnaryOperator slope, double from, double to) {
        this(logDensity, slope, from, to, Ends.NEITHER);
    }

    Shape(DoubleUnaryOperator logDensity, DoubleUnaryOperator slope, double from, double to, Ends ends) {
        this.logDensity = logDensity;
        this.slope = slope;
        this.from = from;
        this.to = to;
        lower = ends == Ends.NEITHER ? Double.NEGATIVE_INFINITY : from;
        upper = ends == Ends.BOTH ? to : Double.POSITIVE_INFINITY;
    }

    Target chords() {
        return Target.of(logDensity).on(lower, upper);
    }

    Target tangents() {
        return chords().withSlope(slope);
    }

    /** The quantiles at {@link Fit#LEVELS}, by the midpoint rule. */
    double[] quantiles() {
        double[] totals = new double[100_001];
        double step = (to - from) / (totals.length - 1);
        for (int i = 1; i < totals.length; i++) {
            totals[i] = totals[i - 1] + exp(logDensity.applyAsDouble(from + (i - 0.5) * step));
        }
        return Arrays.stream(Fit.LEVELS)
                .map(level -> {
                    double goal = level * totals[totals.length - 1];
                    int cell = Math.abs(Arrays.binarySearch(totals, goal) + 1) - 1;
                    return from + step * (cell + (goal - totals[cell]) / (totals[cell + 1] - totals[cell]));
                })
                .toArray();
    }
}

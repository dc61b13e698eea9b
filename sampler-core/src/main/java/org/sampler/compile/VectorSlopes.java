package org.sampler.compile;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Evaluator;
import org.sampler.expression.SummaryFunction;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;
import org.sampler.expression.VectorFunction;
import org.sampler.stats.Quantiles;
import org.sampler.stats.Summaries;

/** The derivative of a built-in that works on whole vectors. */
@FunctionalInterface
interface VectorSlopes {
    /** The slope of each element of the result. An operand that does not move has null for its slopes. */
    double[] of(Site site, Value[] operands, double[] @Nullable [] slopes);

    /** Null for a result that only ever jumps. */
    static @Nullable VectorSlopes of(BuiltinCall call, List<Term> arguments) {
        boolean[] data = new boolean[arguments.size()];
        boolean plain = true;
        for (int i = 0; i < data.length; i++) {
            data[i] = call.gives(i, "...")
                    || call.gives(i, "x")
                    || call.gives(i, "y")
                    || call.gives(i, "from")
                    || call.gives(i, "to")
                    || call.gives(i, "by");
            boolean moves = Terms.anySlope(List.of(arguments.get(i)));
            plain &= !call.gives(i, "trim") && !call.gives(i, "na.rm") && !(moves && call.gives(i, "probs"));
        }
        if (call.builtin instanceof VectorFunction function) {
            return switch (function) {
                case SEQ_LEN, LENGTH, ORDER, WHICH, WHICH_MIN, WHICH_MAX, TABULATE -> null;
                case C, REP, HEAD, TAIL, REV, CUMSUM, DIFF -> linearIn(data);
                case SEQ ->
                    require(
                            call.has("from") && call.has("length.out") && (call.has("to") || call.has("by")),
                            call,
                            linearIn(data));
                case CUMPROD -> pooled(data, VectorSlopes::cumulativeProduct);
                case SORT -> sorted(call.indexOf("decreasing"), data);
                default -> throw call.unsupported();
            };
        }
        if (call.builtin instanceof SummaryFunction summary && plain) {
            return ofSummary(summary, call, data);
        }
        throw call.unsupported();
    }

    private static @Nullable VectorSlopes ofSummary(SummaryFunction summary, BuiltinCall call, boolean[] data) {
        return switch (summary) {
            case ANY, ALL -> null;
            case SUM, MEAN -> linearIn(data);
            case PROD ->
                pooled(data, (x, slopes) ->
                        new double[] {x.length == 0 ? 0 : cumulativeProduct(x, slopes)[x.length - 1]});
            case MIN -> quantiles(data, 0);
            case MAX -> quantiles(data, 1);
            case RANGE -> quantiles(data, 0, 1);
            case MEDIAN -> quantiles(data, 0.5);
            case QUANTILE ->
                require(
                        call.has("probs"),
                        call,
                        (site, operands, slopes) -> quantiles(
                                        data, ((Vector) operands[call.indexOf("probs")]).toArray())
                                .of(site, operands, slopes));
            case SD -> pooled(data, (x, slopes) -> new double[] {Summaries.covariance(x, slopes) / Summaries.sd(x)});
            case VAR ->
                require(!call.has("y"), call, pooled(data, (x, slopes) ->
                        new double[] {2 * Summaries.covariance(x, slopes)}));
            case COR -> throw call.unsupported();
        };
    }

    private static VectorSlopes require(boolean possible, BuiltinCall call, VectorSlopes rule) {
        if (!possible) {
            throw call.unsupported();
        }
        return rule;
    }

    /** A linear operation does to slopes what it does to values. */
    static VectorSlopes linearIn(boolean[] data) {
        return (site, operands, slopes) -> {
            Value[] moved = operands.clone();
            for (int i = 0; i < moved.length; i++) {
                moved[i] = data[i] ? Vector.of(orZeros(slopes[i], operands[i])) : moved[i];
            }
            return ((Vector) site.apply(new Evaluator(null), moved)).toArray();
        };
    }

    /** A rule on the values and the slopes of all the data, end to end. */
    private static VectorSlopes pooled(boolean[] data, BinaryOperator<double[]> rule) {
        return (site, operands, slopes) -> {
            int[] parts = IntStream.range(0, data.length).filter(i -> data[i]).toArray();
            return rule.apply(
                    Arrays.stream(parts)
                            .mapToObj(i -> ((Vector) operands[i]).toArray())
                            .flatMapToDouble(Arrays::stream)
                            .toArray(),
                    Arrays.stream(parts)
                            .mapToObj(i -> orZeros(slopes[i], operands[i]))
                            .flatMapToDouble(Arrays::stream)
                            .toArray());
        };
    }

    private static double[] orZeros(double @Nullable [] slopes, Value operand) {
        return slopes != null ? slopes : new double[((Vector) operand).length()];
    }

    private static double[] cumulativeProduct(double[] x, double[] slopes) {
        double[] result = new double[x.length];
        double product = 1;
        double slope = 0;
        for (int i = 0; i < x.length; i++) {
            slope = slope * x[i] + product * slopes[i];
            product *= x[i];
            result[i] = slope;
        }
        return result;
    }

    private static VectorSlopes quantiles(boolean[] data, double... probabilities) {
        return pooled(data, (x, slopes) -> {
            double[] ranked = ranked(x, slopes, 1);
            return Arrays.stream(probabilities)
                    .map(p -> ranked.length == 0 ? 0 : Quantiles.ofSorted(ranked, p))
                    .toArray();
        });
    }

    private static VectorSlopes sorted(int decreasing, boolean[] data) {
        return (site, operands, slopes) -> {
            int direction = decreasing >= 0 && ((Vector) operands[decreasing]).get(0) != 0 ? -1 : 1;
            return pooled(data, (x, moves) -> ranked(x, moves, direction)).of(site, operands, slopes);
        };
    }

    /** The slopes in the order that the values have just to the right of x. */
    private static double[] ranked(double[] x, double[] slopes, int direction) {
        Comparator<Integer> order = Comparator.<Integer>comparingDouble(i -> direction * x[i] + 0.0)
                .thenComparingDouble(i -> direction * slopes[i]);
        return IntStream.range(0, x.length)
                .boxed()
                .sorted(order)
                .mapToDouble(i -> slopes[i])
                .toArray();
    }
}

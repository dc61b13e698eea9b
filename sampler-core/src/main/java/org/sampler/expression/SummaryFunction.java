package org.sampler.expression;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.sampler.stats.Quantiles;
import org.sampler.stats.Summaries;
import org.sampler.syntax.Type;

/** The built-ins that reduce data to a few numbers. */
@SuppressWarnings("ImmutableEnumChecker") // a Signature never changes
public enum SummaryFunction implements Builtin {
    SUM("... na.rm=0"),
    PROD("... na.rm=0"),
    MIN("... na.rm=0"),
    MAX("... na.rm=0"),
    RANGE("... na.rm=0 finite!"),
    ANY("... na.rm=0"),
    ALL("... na.rm=0"),
    MEAN("x trim=0 na.rm=0"),
    MEDIAN("x na.rm=0"),
    QUANTILE("x probs? na.rm=0 names=1 type=7 digits!"),
    SD("x na.rm=0"),
    VAR("x y? na.rm=0 use!"),
    COR("x y use! method!");

    private final Signature signature;

    SummaryFunction(String parameters) {
        this.signature = Signature.of(parameters);
    }

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Value apply(Arguments arguments) {
        return switch (this) {
            case SUM, PROD -> total(arguments);
            case MIN -> reduced(pooled(arguments), Summaries::min);
            case MAX -> reduced(pooled(arguments), Summaries::max);
            case RANGE -> range(pooled(arguments));
            case ANY -> folded(pooled(arguments), BinaryKernel.OR, 0);
            case ALL -> folded(pooled(arguments), BinaryKernel.AND, 1);
            case MEAN -> Vector.of(mean(data(arguments).toArray(), arguments.number("trim")));
            case MEDIAN -> median(data(arguments));
            case QUANTILE -> quantile(arguments);
            case SD -> Vector.of(Summaries.sd(data(arguments).toArray()));
            case VAR, COR -> Vector.of(association(arguments));
        };
    }

    /** R's extended precision lasts for one argument: their totals are combined as doubles. */
    private Vector total(Arguments arguments) {
        arguments.evaluateAsWritten();
        double total = this == SUM ? 0 : 1;
        boolean whole = this == SUM;
        for (Vector part : arguments.rest()) {
            double[] values = cleaned(part, arguments).toArray();
            total = this == SUM ? total + Summaries.sum(values) : total * Summaries.product(values);
            whole &= part.type() != Type.DOUBLE;
        }
        return whole ? Vector.whole(total) : Vector.of(total);
    }

    private static Vector pooled(Arguments arguments) {
        arguments.evaluateAsWritten();
        return cleaned(Sequences.concatenate(arguments.rest()), arguments);
    }

    private static Vector data(Arguments arguments) {
        return cleaned(arguments.vector("x"), arguments);
    }

    private static Vector cleaned(Vector x, Arguments arguments) {
        return arguments.has("na.rm") && arguments.flag("na.rm")
                ? Vector.of(x.type(), Ordering.withoutNaN(x.toArray()))
                : x;
    }

    private static Vector reduced(Vector x, ToDoubleFunction<double[]> summary) {
        double value = summary.applyAsDouble(x.toArray());
        return x.type() == Type.DOUBLE ? Vector.of(value) : Vector.whole(value);
    }

    private static Vector range(Vector x) {
        return Sequences.concatenate(List.of(reduced(x, Summaries::min), reduced(x, Summaries::max)));
    }

    private static Vector folded(Vector x, BinaryKernel kernel, double start) {
        DoubleBinaryOperator operator = kernel.operator();
        double result = start;
        for (int i = 0; i < x.length() && result != 1 - start; i++) {
            if (x.get(i) != start) {
                result = operator.applyAsDouble(result, x.get(i));
            }
        }
        return Vector.of(Type.LOGICAL, result);
    }

    private static double mean(double[] x, double trim) {
        if (trim < 0 || trim > 0.5) {
            throw new IllegalArgumentException(
                    "the second argument is trim, from 0 to 0.5; for the mean of several numbers"
                            + " write mean(c(a, b))");
        }
        if (trim == 0 || x.length == 0 || Double.isNaN(Summaries.min(x))) {
            return Summaries.mean(x);
        }
        int cut = Math.min((int) (x.length * trim), (x.length - 1) / 2);
        return Summaries.mean(Arrays.copyOfRange(Ordering.sorted(x), cut, x.length - cut));
    }

    private static Vector median(Vector x) {
        if (x.length() == 0 || Double.isNaN(Summaries.min(x.toArray()))) {
            return Vector.of(x.type(), Double.NaN);
        }
        return Vector.of(x.length() % 2 == 1 ? x.type() : Type.DOUBLE, Quantiles.of(x.toArray(), 0.5));
    }

    private static Vector quantile(Arguments arguments) {
        double[] x = data(arguments).toArray();
        if (arguments.number("type") != 7) {
            throw new IllegalArgumentException(
                    "only R's default, type = 7, is supported; index sort(x) for another rule");
        }
        if (Double.isNaN(Summaries.min(x))) {
            throw new IllegalArgumentException("x holds NaN; find its cause, or drop it with na.rm = TRUE");
        }
        double[] probabilities = arguments.has("probs")
                ? arguments.vector("probs").toArray().clone()
                : new double[] {0, 0.25, 0.5, 0.75, 1};
        for (int i = 0; i < probabilities.length; i++) {
            // A probability that was computed may miss [0, 1] by rounding.
            double clamped = Math.max(0, Math.min(1, probabilities[i]));
            probabilities[i] = Math.abs(clamped - probabilities[i]) <= 100 * Math.ulp(1.0) ? clamped : probabilities[i];
        }
        arguments.evaluateAsWritten();
        return Vector.of(Quantiles.of(x, probabilities));
    }

    private double association(Arguments arguments) {
        if (!arguments.has("y")) {
            return Summaries.variance(
                    cleaned(arguments.plainVector("x"), arguments).toArray());
        }
        if (arguments.has("na.rm")) {
            throw new IllegalArgumentException("na.rm is supported for one vector only; leave it out");
        }
        // R's cor looks at y before x.
        arguments.value(this == COR ? "y" : "x");
        double[] x = arguments.plainVector("x").toArray();
        double[] y = arguments.plainVector("y").toArray();
        return this == COR ? Summaries.correlation(x, y) : Summaries.covariance(x, y);
    }
}

package org.sampler.expression;

import org.sampler.stats.KernelDensity;
import org.sampler.stats.KolmogorovSmirnov;
import org.sampler.stats.KolmogorovSmirnov.Alternative;
import org.sampler.stats.Summaries;

/** {@code ks.test} and {@code density}: R's arguments and defaults around the methods in stats. */
final class Fits {
    private static final int MAX_EXACT_SAMPLE = 140;
    private static final double MAX_EXACT_PAIRS = 1e8;

    private Fits() {}

    static Value[] ksTest(Arguments arguments) {
        double[] x = sample(arguments.vector("x"));
        Alternative alternative = switch (arguments.choice("alternative", "two.sided", "less", "greater")) {
            case "less" -> Alternative.LESS;
            case "greater" -> Alternative.GREATER;
            default -> Alternative.TWO_SIDED;
        };
        KolmogorovSmirnov test;
        if (arguments.value("y") instanceof Vector second) {
            double[] y = sample(second);
            double pairs = (double) x.length * y.length;
            test = KolmogorovSmirnov.twoSamples(
                    x, y, alternative, exact(arguments, pairs < 10_000, pairs <= MAX_EXACT_PAIRS));
        } else {
            double[] cdf = Analysis.each(arguments.callback("y"), x);
            if (Double.isNaN(Summaries.min(cdf))) {
                throw new IllegalArgumentException(
                        "the distribution function is NaN at one of the values; check its domain");
            }
            boolean small = x.length < 100 && Ordering.unique(x).length == x.length;
            test = KolmogorovSmirnov.oneSample(cdf, alternative, exact(arguments, small, x.length <= MAX_EXACT_SAMPLE));
        }
        return new Value[] {Vector.of(test.statistic()), Vector.of(test.pValue())};
    }

    private static double[] sample(Vector values) {
        double[] sorted = Ordering.sorted(values.toArray());
        if (sorted.length == 0) {
            throw new IllegalArgumentException("a sample is empty, so there is nothing to test");
        }
        return sorted;
    }

    private static boolean exact(Arguments arguments, boolean byDefault, boolean feasible) {
        boolean exact = arguments.has("exact") ? arguments.flag("exact") : byDefault;
        if (exact && !feasible) {
            throw new IllegalArgumentException(
                    "there are too many values for an exact p-value; leave out exact = TRUE");
        }
        return exact;
    }

    static Value[] density(Arguments arguments) {
        double[] given = arguments.vector("x").toArray();
        double[] x = arguments.flag("na.rm") ? Ordering.withoutNaN(given) : given;
        double least = Summaries.min(x);
        double greatest = Summaries.max(x);
        if (!Double.isFinite(greatest - least)) {
            throw new IllegalArgumentException("x must hold values, all finite; select them with x[abs(x) < Inf]");
        }
        arguments.choice("kernel", "gaussian");
        int points = (int) arguments.count("n");
        double bandwidth = bandwidth(arguments, x) * arguments.number("adjust");
        double reach = arguments.number("cut") * bandwidth;
        KernelDensity density = KernelDensity.of(
                x,
                bandwidth,
                points,
                arguments.number("from", least - reach),
                arguments.number("to", greatest + reach));
        return new Value[] {Vector.of(density.x()), Vector.of(density.y()), Vector.of(bandwidth), Vector.whole(x.length)
        };
    }

    private static double bandwidth(Arguments arguments, double[] x) {
        if (arguments.has("bw")
                && !(arguments.value("bw") instanceof Text rule && rule.value().equals("nrd0"))) {
            if (arguments.value("bw") instanceof Text) {
                throw new IllegalArgumentException("the only rule for bw is \"nrd0\"; give the bandwidth as a number");
            }
            return arguments.number("bw");
        }
        return KernelDensity.bandwidth(x);
    }
}

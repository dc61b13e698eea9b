package org.sampler.expression;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.sampler.math.Decimals;
import org.sampler.stats.Brent;
import org.sampler.stats.Quadrature;
import org.sampler.stats.Summaries;

/** {@code optimize}, {@code uniroot} and {@code integrate}: R's arguments and defaults around the methods in stats. */
final class Analysis {
    private Analysis() {}

    static Fields optimize(Arguments arguments) {
        boolean maximum = arguments.flag("maximum");
        double[] ends = interval(arguments);
        double tolerance = positive(arguments, "tol", Brent.TOLERANCE);
        DoubleUnaryOperator f = scalar(arguments);
        DoubleUnaryOperator cost = x -> {
            double y = f.applyAsDouble(x);
            // R takes a value that is not finite for the worst there can be.
            return !Double.isFinite(y) ? Double.MAX_VALUE : maximum ? -y : y;
        };
        double best = Brent.minimum(cost, ends[0], ends[1], tolerance);
        return Fields.result(
                List.of(maximum ? "maximum" : "minimum", "objective"),
                Vector.of(best),
                Vector.of(f.applyAsDouble(best)));
    }

    static Value[] uniroot(Arguments arguments) {
        double[] ends = interval(arguments);
        DoubleUnaryOperator f = scalar(arguments);
        DoubleUnaryOperator checked = x -> {
            double y = f.applyAsDouble(x);
            if (Double.isNaN(y)) {
                throw new IllegalArgumentException("f is NaN at " + Decimals.format(x) + "; narrow the interval");
            }
            return y;
        };
        DoubleUnaryOperator bounded =
                x -> Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, checked.applyAsDouble(x)));
        double atLower = checked.applyAsDouble(ends[0]);
        double atUpper = checked.applyAsDouble(ends[1]);
        if (Math.signum(atLower) * Math.signum(atUpper) > 0) {
            throw new IllegalArgumentException("f has the same sign at both ends, " + Decimals.format(atLower) + " and "
                    + Decimals.format(atUpper) + "; choose an interval in which it crosses zero");
        }
        double tolerance = positive(arguments, "tol", Brent.TOLERANCE);
        Brent.Root root =
                Brent.root(bounded, ends[0], ends[1], atLower, atUpper, tolerance, (int) arguments.count("maxiter"));
        return new Value[] {
            Vector.of(root.x()),
            Vector.of(f.applyAsDouble(root.x())),
            Vector.whole(root.iterations()),
            Vector.of(root.precision())
        };
    }

    static Value[] integrate(Arguments arguments) {
        UnaryOperator<Vector> f = arguments.callback("f");
        int subdivisions = (int) Math.min(arguments.count("subdivisions"), 100_000);
        double relative = arguments.number("rel.tol", Brent.TOLERANCE);
        double absolute = arguments.number("abs.tol", relative);
        if (absolute <= 0 && relative < 50 * Math.ulp(1.0)) {
            throw new IllegalArgumentException("these tolerances cannot be met; make rel.tol or abs.tol positive");
        }
        Quadrature integral = Quadrature.ofVectorised(
                x -> each(f, x),
                arguments.number("lower"),
                arguments.number("upper"),
                relative,
                absolute,
                subdivisions);
        return new Value[] {
            Vector.of(integral.value()), Vector.of(integral.error()), Vector.whole(integral.subdivisions())
        };
    }

    /** Calls a function that must give one value for each element. */
    static double[] each(UnaryOperator<Vector> f, double[] x) {
        Vector y = f.apply(Vector.of(x));
        if (y.length() != x.length) {
            throw new IllegalArgumentException(
                    "the function is given " + x.length + " points at once and must give as many"
                            + " values, but gives " + y.length() + "; write function(x) sapply(x, f)");
        }
        return y.toArray();
    }

    private static DoubleUnaryOperator scalar(Arguments arguments) {
        UnaryOperator<Vector> f = arguments.callback("f");
        return x -> {
            Vector y = f.apply(Vector.of(x));
            if (y.length() != 1) {
                throw new IllegalArgumentException("f must give one number, but gives " + y.describe());
            }
            return y.get(0);
        };
    }

    private static double[] interval(Arguments arguments) {
        double lower = arguments.has("lower")
                ? arguments.number("lower")
                : Summaries.min(arguments.vector("interval").toArray());
        double upper = arguments.has("upper")
                ? arguments.number("upper")
                : Summaries.max(arguments.vector("interval").toArray());
        if (!(lower < upper && Double.isFinite(upper - lower))) {
            throw new IllegalArgumentException("the interval must have two finite ends, as in c(0, 1), but runs from "
                    + Decimals.format(lower) + " to " + Decimals.format(upper));
        }
        return new double[] {lower, upper};
    }

    private static double positive(Arguments arguments, String name, double fallback) {
        double value = arguments.number(name, fallback);
        if (value < Double.MIN_NORMAL) {
            throw new IllegalArgumentException(name + " must be positive");
        }
        return value;
    }
}

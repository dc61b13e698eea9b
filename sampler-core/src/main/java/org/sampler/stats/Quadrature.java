package org.sampler.stats;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** An integral, a bound on its absolute error, and how many pieces it took. Either limit may be infinite. */
public record Quadrature(double value, double error, int subdivisions) {
    /** To a relative 1e-10. */
    public static Quadrature integrate(DoubleUnaryOperator f, double from, double to) {
        return integrate(f, from, to, 1e-10, 1e-14, 1000);
    }

    public static Quadrature integrate(
            DoubleUnaryOperator f, double from, double to, double relative, double absolute, int subdivisions) {
        return ofVectorised(x -> Arrays.stream(x).map(f).toArray(), from, to, relative, absolute, subdivisions);
    }

    /** For a function that takes many points at once, and gives a value for each. */
    public static Quadrature ofVectorised(
            UnaryOperator<double[]> f, double from, double to, double relative, double absolute, int subdivisions) {
        if (Double.isFinite(from) && Double.isFinite(to)) {
            return new Bisection(f, Kronrod.POINTS_21, relative, absolute, subdivisions).integrate(from, to);
        }
        if (!(from < to)) {
            throw new IllegalArgumentException("with an infinite limit, lower must be less than upper");
        }
        return new Bisection(t -> folded(f, from, to, t), Kronrod.POINTS_15, relative, absolute, subdivisions)
                .integrate(0, 1);
    }

    /** Maps each infinite side onto (0, 1], with t standing for a distance of (1 - t) / t. */
    private static double[] folded(UnaryOperator<double[]> f, double from, double to, double[] t) {
        double origin = Double.isFinite(from) ? from : Double.isFinite(to) ? to : 0;
        double[] sum = new double[t.length];
        for (double limit : new double[] {to, from}) {
            if (Double.isInfinite(limit)) {
                double[] x = new double[t.length];
                Arrays.setAll(x, i -> origin + Math.signum(limit) * (1 - t[i]) / t[i]);
                double[] y = f.apply(x);
                Arrays.setAll(sum, i -> sum[i] + y[i] / t[i] / t[i]);
            }
        }
        return sum;
    }
}

package org.sampler.stats;

/** One-number summaries. Each is NaN when the data hold a NaN. */
public final class Summaries {
    private Summaries() {}

    public static double sum(double[] x) {
        return total(x, 1);
    }

    public static double mean(double[] x) {
        return total(x, x.length);
    }

    private static double total(double[] x, int divisor) {
        double total = scaledSum(x, 1).over(divisor);
        // R's wider exponent carries a sum through an overflow on the way.
        return Double.isFinite(total) ? total : scaledSum(x, 0x1p-32).over(divisor) * 0x1p32;
    }

    private static Sum scaledSum(double[] x, double scale) {
        Sum sum = new Sum();
        for (double value : x) {
            sum.add(value * scale);
        }
        return sum;
    }

    public static double product(double[] x) {
        Product product = new Product();
        for (double value : x) {
            product.multiply(value);
        }
        return product.value();
    }

    /** With divisor n - 1, so NaN for fewer than two values. */
    public static double variance(double[] x) {
        return covariance(x, x);
    }

    public static double sd(double[] x) {
        return Math.sqrt(variance(x));
    }

    public static double covariance(double[] x, double[] y) {
        if (x.length != y.length) {
            throw new IllegalArgumentException(
                    "x has " + x.length + " values and y has " + y.length + "; they must pair up");
        }
        if (x.length < 2) {
            return Double.NaN;
        }
        double meanX = mean(x);
        double meanY = x == y ? meanX : mean(y);
        Sum sum = new Sum();
        for (int i = 0; i < x.length; i++) {
            sum.add((x[i] - meanX) * (y[i] - meanY));
        }
        return sum.over(x.length - 1);
    }

    /** Pearson's. */
    public static double correlation(double[] x, double[] y) {
        return Math.max(-1, Math.min(1, covariance(x, y) / (sd(x) * sd(y))));
    }

    /** Infinity when there are no values. */
    public static double min(double[] x) {
        double least = Double.POSITIVE_INFINITY;
        for (double value : x) {
            if (value < least || Double.isNaN(value)) {
                least = value;
            }
        }
        return least;
    }

    /** Minus infinity when there are no values. */
    public static double max(double[] x) {
        double greatest = Double.NEGATIVE_INFINITY;
        for (double value : x) {
            if (value > greatest || Double.isNaN(value)) {
                greatest = value;
            }
        }
        return greatest;
    }
}

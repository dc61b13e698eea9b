package org.sampler.stats;

import java.util.Arrays;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;
import org.sampler.math.Elementary;

/** The outcome of a Kolmogorov-Smirnov test. */
public record KolmogorovSmirnov(double statistic, double pValue) {
    /** Which way the first sample's distribution function may differ. */
    public enum Alternative {
        TWO_SIDED,
        LESS,
        GREATER;

        private double distance(double excess) {
            return this == TWO_SIDED ? Math.abs(excess) : this == GREATER ? excess : -excess;
        }
    }

    /** Takes the supposed distribution function at each value of the sorted sample. */
    public static KolmogorovSmirnov oneSample(double[] cdf, Alternative alternative, boolean exact) {
        int n = cdf.length;
        double d = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < n; i++) {
            double shortfall = cdf[i] - (double) i / n;
            d = Math.max(d, Math.max(alternative.distance(-shortfall), alternative.distance(1.0 / n - shortfall)));
        }
        if (!exact) {
            return clamped(d, limiting(d, n, alternative));
        }
        // Far out the two sides cannot both be crossed, to rounding, which spares a large matrix power.
        if (alternative == Alternative.TWO_SIDED && d < 0.5 && n * d * d < 6) {
            return clamped(d, 1 - new KolmogorovSmirnovTest().cdf(d, n));
        }
        return clamped(d, (alternative == Alternative.TWO_SIDED ? 2 : 1) * oneSided(d, n));
    }

    /** Both samples must be sorted. The exact p-value is conditional on their ties. */
    public static KolmogorovSmirnov twoSamples(double[] x, double[] y, Alternative alternative, boolean exact) {
        int m = x.length;
        int n = y.length;
        boolean[] endsTie = new boolean[m + n + 1];
        double d = 0;
        int i = 0;
        int j = 0;
        while (i < m || j < n) {
            double value = j == n || (i < m && x[i] <= y[j]) ? x[i] : y[j];
            while (i < m && x[i] == value) {
                i++;
            }
            while (j < n && y[j] == value) {
                j++;
            }
            endsTie[i + j] = true;
            d = Math.max(d, alternative.distance((double) i * n - (double) j * m));
        }
        double size = (double) m * n;
        return clamped(
                d / size,
                exact ? crossing(m, n, d, endsTie, alternative) : limiting(d / size, size / (m + n), alternative));
    }

    /** The share of lattice paths to (m, n) that stray this far, in Viehmann's (2021) stable form. */
    private static double crossing(int m, int n, double distance, boolean[] endsTie, Alternative alternative) {
        double[] strayed = new double[n + 1];
        Arrays.fill(strayed, distance == 0 ? 1 : 0);
        for (int i = 0; i <= m; i++) {
            for (int j = i == 0 ? 1 : 0; j <= n; j++) {
                boolean outside = endsTie[i + j] && alternative.distance((double) i * n - (double) j * m) >= distance;
                strayed[j] = outside ? 1 : (i * strayed[j] + (j == 0 ? 0 : j * strayed[j - 1])) / (i + j);
            }
        }
        return strayed[n];
    }

    /** Birnbaum and Tingey (1951). */
    private static double oneSided(double d, int n) {
        if (d <= 0) {
            return 1;
        }
        double sum = 0;
        for (int j = 0; 1 - d - (double) j / n > 0; j++) {
            double share = d + (double) j / n;
            double ways = Gamma.logGamma(n + 1.0) - Gamma.logGamma(j + 1.0) - Gamma.logGamma(n - j + 1.0);
            sum += Elementary.exp(
                    ways + (n - j) * Elementary.log(1 - d - (double) j / n) + (j - 1) * Elementary.log(share));
        }
        return d * sum;
    }

    /** Kolmogorov's limit, cut off where R's printed values show that it cuts: one term below 1, else at 1e-6. */
    private static double limiting(double d, double size, Alternative alternative) {
        double z = Math.sqrt(size) * d;
        if (alternative != Alternative.TWO_SIDED) {
            return Elementary.exp(-2 * z * z);
        }
        if (z < 1) {
            return z == 0 ? 1 : 1 - Math.sqrt(2 * Math.PI) / z * Elementary.exp(-Math.PI * Math.PI / (8 * z * z));
        }
        double sum = 0;
        double term = 1;
        for (int k = 1; term > 1e-6; k++) {
            term = 2 * Elementary.exp(-2 * z * z * k * k);
            sum += k % 2 == 1 ? term : -term;
        }
        // R subtracts from 1, so a tail below rounding prints as 0.
        return 1 - (1 - sum);
    }

    private static KolmogorovSmirnov clamped(double statistic, double pValue) {
        return new KolmogorovSmirnov(statistic, Math.max(0, Math.min(1, pValue)));
    }
}

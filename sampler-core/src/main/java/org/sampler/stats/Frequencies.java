package org.sampler.stats;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** How often each value occurs, in increasing order of value, as R's {@code table()} counts. There must be no NaN. */
@SuppressWarnings("ArrayRecordComponent")
public record Frequencies(double[] values, int[] counts) {
    private static final MathContext LABEL = new MathContext(15);

    public static Frequencies of(double[] x) {
        double least = Summaries.min(x);
        double span = Summaries.max(x) - least;
        boolean dense = span >= 0 && span <= x.length && Math.abs(least) < 1e14;
        for (int i = 0; dense && i < x.length; i++) {
            dense = x[i] == Math.rint(x[i]);
        }
        return dense ? tallied(x, least, (int) span + 1) : sorted(x);
    }

    private static Frequencies tallied(double[] x, double least, int size) {
        int[] counts = new int[size];
        for (double value : x) {
            counts[(int) (value - least)]++;
        }
        double[] values = new double[size];
        int distinct = 0;
        for (int i = 0; i < size; i++) {
            if (counts[i] > 0) {
                values[distinct] = least + i;
                counts[distinct++] = counts[i];
            }
        }
        return new Frequencies(Arrays.copyOf(values, distinct), Arrays.copyOf(counts, distinct));
    }

    private static Frequencies sorted(double[] x) {
        double[] values = x.clone();
        Arrays.sort(values);
        int[] counts = new int[x.length];
        int distinct = 0;
        for (double value : values) {
            if (distinct == 0 || !alike(values[distinct - 1], value)) {
                values[distinct++] = value;
            }
            counts[distinct - 1]++;
        }
        return new Frequencies(Arrays.copyOf(values, distinct), Arrays.copyOf(counts, distinct));
    }

    /** R groups by the printed label, so 0.1 + 0.2 is counted with 0.3. */
    private static boolean alike(double lower, double upper) {
        return lower == upper
                || (upper - lower < 2e-14 * Math.abs(upper)
                        && new BigDecimal(lower, LABEL).compareTo(new BigDecimal(upper, LABEL)) == 0);
    }
}

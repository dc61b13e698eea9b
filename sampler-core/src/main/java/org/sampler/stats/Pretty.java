package org.sampler.stats;

import java.math.BigDecimal;

/** Round, evenly spaced numbers that cover a range, as R's {@code pretty()} chooses them. */
public final class Pretty {
    private static final double SLACK = 1e-10;

    private Pretty() {}

    /** About {@code cells} intervals, and at least one, whose width is 1, 2 or 5 times a power of ten. */
    public static double[] breaks(double low, double high, int cells) {
        if (!(low <= high && Double.isFinite(high - low)) || cells < 1) {
            throw new IllegalArgumentException("breaks need finite values and at least one cell");
        }
        double unit = unit(Math.max(width(low, high, cells), 1e-300));
        double first = Math.floor(low / unit + 1e-7);
        double last = Math.ceil(high / unit - 1e-7);
        first -= first * unit > low + SLACK * unit ? 1 : 0;
        last += last * unit < high - SLACK * unit ? 1 : 0;
        if (first == last) {
            first -= first >= 0 ? 1 : 0;
            last = first + 1;
        }
        double[] breaks = new double[(int) (last - first) + 1];
        for (int i = 0; i < breaks.length; i++) {
            breaks[i] = (first + i) * unit;
        }
        return breaks;
    }

    private static double width(double low, double high, int cells) {
        double size = Math.max(Math.abs(low), Math.abs(high));
        if (high - low > 4 * cells * Math.ulp(1.0) * size) {
            return (high - low) / cells;
        }
        // The range is a single number, so its size sets the scale.
        return 0.75 * (size == 0 ? 1 : size > 10 ? 9 + size / 10 : size);
    }

    /** The thresholds follow from the biases that R documents: 1.5 towards larger units, and 2.75 towards 5. */
    private static double unit(double width) {
        BigDecimal exact = new BigDecimal(width);
        double base = Double.parseDouble("1e" + (exact.precision() - exact.scale() - 1));
        double unit = base;
        for (int multiple : new int[] {2, 5, 10}) {
            if (multiple * base - width >= (multiple == 5 ? 2.75 : 1.5) * (width - unit)) {
                break;
            }
            unit = multiple * base;
        }
        return unit;
    }
}

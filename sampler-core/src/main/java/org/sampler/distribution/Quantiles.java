package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

/** Inverts distribution functions that have no inverse in closed form. */
final class Quantiles {
    private static final int NEWTON_STEPS = 40;

    /** Newton's method squares the error, so one step from here is accurate to rounding. */
    private static final double LAST_STEP_GAP = 1e-9;

    private Quantiles() {}

    /**
     * The positive x with the given tail. Takes Newton steps in log x on the smaller tail, and bisects the doubles
     * whenever a step would leave the bracket, so it always ends.
     */
    static double positive(Distribution of, double p, boolean lowerTail, boolean log, double guess) {
        if (Tails.isEnd(p, log)) {
            return Tails.end(p, lowerTail, log, 0, Double.POSITIVE_INFINITY);
        }
        boolean lower = Tails.toPlain(p, lowerTail, log) < 0.5;
        double target = Tails.toLog(p, lower == lowerTail, log);
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        double x = guess;
        for (int step = 0; Math.nextUp(low) < high; step++) {
            if (!(x > low && x < high) || step > NEWTON_STEPS) {
                x = Double.longBitsToDouble((Double.doubleToLongBits(low) + Double.doubleToLongBits(high)) >>> 1);
            }
            double logTail = of.cdf(x, lower, true);
            if ((logTail < target) == lower) {
                low = x;
            } else {
                high = x;
            }
            // An exponential upper tail is straight only after a second logarithm.
            double gap = lower ? target - logTail : logTail * log(logTail / target);
            double next = x * exp((lower ? gap : -gap) / exp(of.logDensity(x) + log(x) - logTail));
            if (Math.abs(gap) < LAST_STEP_GAP && next >= low && next <= high) {
                return next;
            }
            x = next;
        }
        return low == 0 ? 0 : high;
    }

    /** The least count whose tail reaches p, searched for outwards from the Cornish-Fisher estimate. */
    static double count(Distribution of, double p, boolean lowerTail, boolean log, Moments moments, double greatest) {
        if (Tails.isEnd(p, log)) {
            return Tails.end(p, lowerTail, log, 0, greatest);
        }
        // Allows for rounding, so that the quantile of a count's own probability is that count.
        double size = Math.abs(p);
        double slack = 4 * Math.ulp(p) + 0x1p-44 * (log ? size : Math.min(p, 1 - p));
        double target = lowerTail ? p - Math.min(slack, size / 2) : p + Math.min(slack, log ? size / 2 : (1 - p) / 2);
        double guess = moments.estimate(Normal.STANDARD.quantile(p, lowerTail, log));
        double low = -1;
        double high = greatest;
        double probe = guess > 0 ? Math.min(Math.rint(guess), Math.min(greatest - 1, Double.MAX_VALUE)) : 0;
        for (double stride = Math.max(1, Math.ulp(probe)); probe > low && probe < high; stride *= 2) {
            double tail = of.cdf(probe, lowerTail, log);
            if (lowerTail ? tail >= target : tail <= target) {
                high = probe;
                probe -= stride;
            } else {
                low = probe;
                probe += stride;
            }
            if (probe <= low || probe >= high) {
                probe = Math.floor(low / 2 + high / 2);
            }
        }
        return high;
    }

    /** Enough of a distribution's shape to guess a quantile from a normal one. */
    record Moments(double mean, double variance, double thirdCumulantOverVariance) {
        double estimate(double z) {
            return mean + Math.sqrt(variance) * z + thirdCumulantOverVariance * (z * z - 1) / 6;
        }
    }
}

package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.expm1;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;

import org.sampler.math.LogSpace;

/**
 * Converts between the four ways to state a probability: either tail, plain or as a logarithm. {@code same} says
 * whether the tail in hand is the one wanted.
 */
final class Tails {
    private Tails() {}

    static double fromPlain(double tail, boolean same, boolean log) {
        if (log) {
            return same ? log(tail) : log1p(0 - tail);
        }
        return same ? tail : 1 - tail;
    }

    static double fromLog(double logTail, boolean same, boolean log) {
        if (same) {
            return log ? logTail : exp(logTail);
        }
        return (log ? LogSpace.log1mExp(logTail) : -expm1(logTail)) + 0.0;
    }

    /** A caller's p as a plain probability, or NaN if it is none. */
    static double toPlain(double p, boolean same, boolean log) {
        return !isValid(p, log) ? Double.NaN : log ? fromLog(p, same, false) : fromPlain(p, same, false);
    }

    /** A caller's p as a log probability, or NaN if it is none. */
    static double toLog(double p, boolean same, boolean log) {
        return !isValid(p, log) ? Double.NaN : log ? fromLog(p, same, true) : fromPlain(p, same, true);
    }

    /** The distribution function when all the mass is at one point. */
    static double ofPoint(double point, double x, boolean lowerTail, boolean log) {
        return Double.isNaN(x) ? x : fromPlain(x >= point ? 1 : 0, lowerTail, log);
    }

    /** Whether p is 0 or 1 or no probability at all, so that {@link #end} is its quantile. */
    static boolean isEnd(double p, boolean log) {
        return !(log ? p < 0 && p > Double.NEGATIVE_INFINITY : p > 0 && p < 1);
    }

    static double end(double p, boolean lowerTail, boolean log, double least, double greatest) {
        double below = toPlain(p, lowerTail, log);
        return Double.isNaN(below) ? below : below == 0 ? least : greatest;
    }

    /** The log density where there is no mass. */
    static double outside(double x) {
        return Double.isNaN(x) ? x : Double.NEGATIVE_INFINITY;
    }

    /** The log density at an end of the support, which it nears like {@code factor * distance^(shape - 1)}. */
    static double atEdge(double shape, double factor) {
        return shape == 1 ? log(factor) : shape < 1 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    }

    private static boolean isValid(double p, boolean log) {
        return log ? p <= 0 : p >= 0 && p <= 1;
    }
}

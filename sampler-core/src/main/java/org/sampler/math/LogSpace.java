package org.sampler.math;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.expm1;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;

/** Sums and differences of numbers held as logarithms (Maechler, 2012). */
public final class LogSpace {
    public static final double LN_2 = 0.6931471805599453;

    private LogSpace() {}

    /** {@code log(1 - exp(x))} for x at most 0. */
    public static double log1mExp(double x) {
        return x > -LN_2 ? log(-expm1(x)) : log1p(-exp(x));
    }

    /** {@code log(1 + exp(x))}. */
    public static double log1pExp(double x) {
        return x > 0 ? x + log1p(exp(-x)) : log1p(exp(x));
    }
}

package org.sampler.math;

import static org.sampler.math.Elementary.expm1;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;

/** What is left of the log gamma function once Stirling's formula is taken out. */
public final class Stirling {
    /** The series is accurate to rounding from here on. */
    static final double SERIES_START = 10;

    private static final double[] SERIES = {
        1.0 / 12, -1.0 / 360, 1.0 / 1260, -1.0 / 1680, 1.0 / 1188, -691.0 / 360360, 1.0 / 156, -3617.0 / 122400
    };

    private Stirling() {}

    /** {@code log(x!) - log(sqrt(2 pi x) (x / e)^x)} for positive x. */
    public static double error(double x) {
        if (x < SERIES_START) {
            return Special.lgamma1p(x) - (x + 0.5) * log(x) + x - StandardNormal.LOG_SQRT_2_PI;
        }
        double inverse = 1 / x;
        return inverse * Polynomial.at(inverse * inverse, SERIES);
    }

    /** {@code lgamma(x + step) - lgamma(x)} for positive x, without cancellation when the step is small. */
    public static double logGammaRise(double x, double step) {
        double rise = 0;
        double base = x;
        for (; base < SERIES_START; base++) {
            rise -= log1p(step / base);
        }
        double growth = log1p(step / base);
        double power = 1 / base;
        for (int k = 0; k < SERIES.length; k++, power /= base * base) {
            rise += SERIES[k] * power * expm1(-(2 * k + 1) * growth);
        }
        return rise + ((base - 0.5) * growth - step) + step * log(base + step);
    }
}

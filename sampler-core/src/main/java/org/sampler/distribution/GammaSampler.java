package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.expm1;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.quickPow;

import java.util.random.RandomGenerator;
import org.sampler.math.Polynomial;

/**
 * Gamma draws by Ahrens and Dieter: algorithm GS (1974) for shapes below 1, and GD (1982) from there on. The constants
 * are the papers', and their few digits decide which uniforms are accepted.
 */
final class GammaSampler {
    private static final double INVERSE_E = 0.36787944117144233;
    private static final double LAPLACE_CUTOFF = -0.71874483771719;
    private static final double[] LOG_QUOTIENT_AT_ZERO = {
        0, 0.04166669, 0.02083148, 0.00801191, 0.00144121, -7.388e-5, 2.4511e-4, 2.424e-4
    };
    private static final double[] LOG_QUOTIENT_NEAR_ZERO = {
        0, 0.3333333, -0.250003, 0.2000062, -0.1662921, 0.1423657, -0.1367177, 0.1233795
    };

    private GammaSampler() {}

    static double sample(double shape, double scale, RandomGenerator random) {
        if (shape == 0 || scale == 0) {
            return 0;
        }
        if (Double.isInfinite(shape) || Double.isInfinite(scale)) {
            return Double.POSITIVE_INFINITY;
        }
        if (QuickGamma.suits(shape, random)) {
            return scale * QuickGamma.sample(shape, random);
        }
        return scale * (shape < 1 ? belowOne(shape, random) : fromOne(shape, random));
    }

    /** Rejection from a power of x below 1 and an exponential above it. */
    private static double belowOne(double shape, RandomGenerator random) {
        double hatArea = 1 + INVERSE_E * shape;
        while (true) {
            double area = hatArea * random.nextDouble();
            double x = area < 1 ? quickPow(area, 1 / shape) : -log((hatArea - area) / shape);
            if (random.nextExponential() >= (area < 1 ? x : (1 - shape) * log(x))) {
                return x;
            }
        }
    }

    /** The square of {@code centre + t / 2}, where t is so nearly normal that most normals can be kept. */
    private static double fromOne(double shape, RandomGenerator random) {
        double centre = Math.sqrt(shape - 0.5);
        double t = random.nextGaussian();
        if (t < 0) {
            double u = random.nextDouble();
            if ((5.656854 - 12 * centre) * u > t * t * t) {
                t = afterSqueeze(shape, centre, t, u, random);
            }
        }
        double root = centre + 0.5 * t;
        return root * root;
    }

    private static double afterSqueeze(double shape, double centre, double normal, double u, RandomGenerator random) {
        if (centre + 0.5 * normal > 0 && log(1 - u) <= logQuotient(shape, centre, normal)) {
            return normal;
        }
        LaplaceHat hat = LaplaceHat.of(shape, centre);
        while (true) {
            double distance = random.nextExponential();
            double signed = 2 * random.nextDouble() - 1;
            double t = hat.location + Math.copySign(hat.scale * distance, signed);
            if (t >= LAPLACE_CUTOFF) {
                double q = logQuotient(shape, centre, t);
                if (q > 0 && hat.height * Math.abs(signed) <= expm1(q) * exp(distance - 0.5 * t * t)) {
                    return t;
                }
            }
        }
    }

    /** The logarithm of t's density over the standard normal's. */
    private static double logQuotient(double shape, double centre, double t) {
        double atZero = Polynomial.at(1 / shape, LOG_QUOTIENT_AT_ZERO);
        double v = t / (2 * centre);
        return Math.abs(v) <= 0.25
                ? atZero + 0.5 * t * t * Polynomial.at(v, LOG_QUOTIENT_NEAR_ZERO)
                : atZero - centre * t + 0.25 * t * t + (2 * shape - 1) * log(1 + v);
    }

    /** Covers the part of t's density that lies above the normal's. */
    private record LaplaceHat(double location, double scale, double height) {
        static LaplaceHat of(double shape, double centre) {
            if (shape <= 3.686) {
                return new LaplaceHat(
                        0.463 + centre + 0.178 * (shape - 0.5), 1.235, 0.195 / centre - 0.079 + 0.16 * centre);
            }
            if (shape <= 13.022) {
                return new LaplaceHat(1.654 + 0.0076 * (shape - 0.5), 1.68 / centre + 0.275, 0.062 / centre + 0.024);
            }
            return new LaplaceHat(1.77, 0.75, 0.1515 / centre);
        }
    }
}

package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;
import org.sampler.math.Polynomial;

/**
 * Poisson draws by algorithm PD of Ahrens and Dieter (1982): inversion for small means, and otherwise a rounded normal
 * that is now and then replaced. The constants are the paper's, and their few digits decide what is accepted.
 */
final class PoissonSampler {
    static final double LARGE_MEAN = 10;

    /** Inversion takes a new uniform rather than pass this count. */
    private static final int LARGEST_INVERTED = 35;

    private static final double INVERSE_SQRT_2_PI = 0.3989422804014327;
    private static final double[] FACTORIALS = {1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880};

    /** {@code (log(1 + v) - v) / v^2} for v within 1/4 of zero. */
    private static final double[] LOG_REMAINDER = {
        -0.5, 0.3333333, -0.2500068, 0.2000118, -0.1661269, 0.1421878, -0.1384794, 0.125006
    };

    private PoissonSampler() {}

    static double sample(double mean, RandomGenerator random) {
        if (mean == 0 || !Double.isFinite(mean)) {
            return mean;
        }
        return mean < LARGE_MEAN ? byInversion(mean, random) : byNormal(mean, random);
    }

    static Sampler tabulated(double mean) {
        double[] cumulative = new double[LARGEST_INVERTED + 2];
        double mass = exp(-mean);
        cumulative[0] = mass;
        for (int count = 1; count <= LARGEST_INVERTED; count++) {
            mass *= mean / count;
            cumulative[count] = cumulative[count - 1] + mass;
        }
        return new InversionTable(cumulative)::sampleBeforeLast;
    }

    private static double byInversion(double mean, RandomGenerator random) {
        while (true) {
            double u = random.nextDouble();
            double mass = exp(-mean);
            double cumulative = mass;
            for (double count = 0; count <= LARGEST_INVERTED; count++) {
                if (u <= cumulative) {
                    return count;
                }
                mass *= mean / (count + 1);
                cumulative += mass;
            }
        }
    }

    private static double byNormal(double mean, RandomGenerator random) {
        double sd = Math.sqrt(mean);
        double count = Math.floor(mean + sd * random.nextGaussian());
        if (count >= Math.floor(mean - 1.1484)) {
            return count;
        }
        if (count >= 0) {
            double u = random.nextDouble();
            double shortfall = mean - count;
            if (6 * mean * mean * u >= shortfall * shortfall * shortfall
                    || roundedNormalMass(count, mean, sd) * (1 - u) <= poissonMass(count, mean)) {
                return count;
            }
        }
        return fromExcess(mean, sd, random);
    }

    /** Draws from where the Poisson exceeds the rounded normal, under a Laplace hat. */
    private static double fromExcess(double mean, double sd, RandomGenerator random) {
        while (true) {
            double distance = random.nextExponential();
            double signed = 2 * random.nextDouble() - 1;
            double t = 1.8 + Math.copySign(distance, signed);
            if (t > -0.6744) {
                double count = Math.floor(mean + sd * t);
                double excess = poissonMass(count, mean) - roundedNormalMass(count, mean, sd);
                if (0.1069 / mean * Math.abs(signed) <= excess * exp(distance)) {
                    return count;
                }
            }
        }
    }

    private static double poissonMass(double count, double mean) {
        if (count < FACTORIALS.length) {
            return exp(count * log(mean) - mean) / FACTORIALS[(int) count];
        }
        double stirling = 1 / (12 * count);
        double v = (mean - count) / count;
        double exponent = Math.abs(v) <= 0.25
                ? count * v * v * Polynomial.at(v, LOG_REMAINDER)
                : count * log(1 + v) - (mean - count);
        return INVERSE_SQRT_2_PI / Math.sqrt(count) * exp(exponent - stirling + 4.8 * stirling * stirling * stirling);
    }

    /** The normal's mass on {@code [count, count + 1)}, by its Hermite series about the midpoint. */
    private static double roundedNormalMass(double count, double mean, double sd) {
        double z = (count - mean + 0.5) / sd;
        double w = z * z;
        double second = 1 / (24 * mean);
        double fourth = 0.3 * second * second;
        double sixth = second * fourth / 7;
        double series = 1 + second * (w - 1) + fourth * ((w - 6) * w + 3) + sixth * (((w - 15) * w + 45) * w - 15);
        return INVERSE_SQRT_2_PI / sd * exp(-0.5 * w) * series;
    }
}

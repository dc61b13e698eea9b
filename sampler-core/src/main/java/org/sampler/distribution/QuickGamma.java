package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;
import org.sampler.random.FastStream;

/** Gamma draws as the cube of a normal (Marsaglia and Tsang, 2000), for the stream that need not match R. */
final class QuickGamma {
    /** From here on a draw cannot underflow, so two make a ratio. */
    private static final double LEAST_SHAPE = 0.1;
    /** Up to here the test of acceptance keeps ten digits. */
    private static final double GREATEST_SHAPE = 1e6;

    private QuickGamma() {}

    static boolean suits(double shape, RandomGenerator random) {
        return random instanceof FastStream && shape >= LEAST_SHAPE && shape <= GREATEST_SHAPE;
    }

    static double sample(double shape, RandomGenerator random) {
        return shape < 1 ? fromOne(shape + 1, random) * exp(-random.nextExponential() / shape) : fromOne(shape, random);
    }

    private static double fromOne(double shape, RandomGenerator random) {
        double centre = shape - 1.0 / 3;
        double spread = 1 / Math.sqrt(9 * centre);
        while (true) {
            double z = random.nextGaussian();
            double u = random.nextDouble();
            double root = 1 + spread * z;
            double cube = root * root * root;
            if (root > 0 && (u < 1 - 0.0331 * (z * z) * (z * z) || passes(centre, z, cube, u))) {
                return centre * cube;
            }
        }
    }

    private static boolean passes(double centre, double z, double cube, double u) {
        return log(u) < 0.5 * z * z + centre * (1 - cube + log(cube));
    }
}

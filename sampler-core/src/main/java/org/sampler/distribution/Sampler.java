package org.sampler.distribution;

import java.util.random.RandomGenerator;

/** A source of independent draws. The caller supplies the randomness. */
@FunctionalInterface
public interface Sampler {
    /** One draw. On an {@link org.sampler.random.RStream} it is R's draw, and uses the same uniforms. */
    double sample(RandomGenerator random);

    /** This many draws in a row, as from R's {@code rnorm(count)}. */
    default double[] samples(RandomGenerator random, int count) {
        Sampler prepared = samplerFor(count);
        double[] draws = new double[count];
        for (int i = 0; i < count; i++) {
            draws[i] = prepared.sample(random);
        }
        return draws;
    }

    /** Gives the same draws as {@link #sample}, with any set-up done once. Worth calling before many draws. */
    default Sampler sampler() {
        return this;
    }

    /** As {@link #sampler}, unless these draws are too few to repay its set-up. */
    default Sampler samplerFor(int draws) {
        return draws < 32 ? this : sampler();
    }
}

package org.sampler.distribution;

import java.util.random.RandomGenerator;

/** A source of independent draws. The caller supplies the randomness. */
@FunctionalInterface
public interface Sampler {
    /** One draw. On an {@link org.sampler.random.RStream} it is R's draw, and uses the same uniforms. */
    double sample(RandomGenerator random);
}

package org.sampler.distribution;

import java.util.random.RandomGenerator;

/** A sampler that has a quicker way to make many draws. */
public interface BulkSampler extends Sampler {
    /** Gives the draws of {@link #sample}, and leaves the stream where that would. */
    void fill(RandomGenerator random, double[] draws);
}

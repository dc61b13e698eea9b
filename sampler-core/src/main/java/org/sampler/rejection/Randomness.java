package org.sampler.rejection;

import java.util.random.RandomGenerator;
import org.sampler.random.FastStream;

/** Where a run gets its random numbers. */
public sealed interface Randomness {
    /** One generator, used in order on the calling thread. */
    static Randomness of(RandomGenerator stream) {
        return new Stream(stream);
    }

    /**
     * A {@link FastStream} for each block of trials. The result, and the first error, are the same for any number of
     * threads. Batches only fix an order of draws, so they are ignored here.
     *
     * @param step tells apart the runs that share a seed
     */
    static Randomness blocks(long seed, long step, int threads) {
        return new Blocks(seed, step, threads);
    }

    record Stream(RandomGenerator generator) implements Randomness {}

    record Blocks(long seed, long step, int threads) implements Randomness {
        public Blocks {
            if (threads < 1) {
                throw new IllegalArgumentException("threads must be at least 1, but it is " + threads);
            }
        }

        public FastStream stream(long block) {
            return FastStream.of(seed, step, block);
        }
    }
}

package org.sampler.random;

import java.util.random.RandomGenerator;

/**
 * xoshiro256++ (Blackman and Vigna, 2021) with ziggurat normals and exponentials. The methods declared here give the
 * same draws on every CPU and JDK. Use one instance per thread.
 */
public final class FastStream implements RandomGenerator {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private long s0;
    private long s1;
    private long s2;
    private long s3;

    FastStream(long s0, long s1, long s2, long s3) {
        this.s0 = s0;
        this.s1 = s1;
        this.s2 = s2;
        this.s3 = s3;
    }

    /** Fills the state from SplitMix64, as the generator's authors advise. */
    public static FastStream seeded(long seed) {
        return new FastStream(splitMix(seed, 1), splitMix(seed, 2), splitMix(seed, 3), splitMix(seed, 4));
    }

    /** The stream of one block of one step's work. Different arguments always give different states. */
    public static FastStream of(long seed, long step, long block) {
        long ofSeed = splitMix(seed, 1);
        long ofStep = splitMix(ofSeed ^ step, 2);
        long ofBlock = splitMix(ofStep ^ block, 3);
        // Every word depends on all three arguments, and the first three words can be solved for them.
        return new FastStream(
                ofBlock, splitMix(ofBlock ^ ofStep, 4), splitMix(ofBlock ^ ofSeed, 5), splitMix(ofBlock, 6));
    }

    private static long splitMix(long seed, int position) {
        long z = seed + position * GOLDEN_GAMMA;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    @Override
    public long nextLong() {
        long a = s0;
        long b = s1;
        long c = s2 ^ a;
        long d = s3;
        long result = Long.rotateLeft(a + d, 23) + a;
        d ^= b;
        s0 = a ^ d;
        s1 = b ^ c;
        s2 = c ^ (b << 17);
        s3 = Long.rotateLeft(d, 45);
        return result;
    }

    /** Draws just enough bits, until they fall below the bound. */
    @Override
    public long nextLong(long bound) {
        Bounds.requirePositive(bound);
        if (bound <= Integer.MAX_VALUE) {
            return nextInt((int) bound);
        }
        int spare = Long.numberOfLeadingZeros(bound - 1);
        long candidate;
        do {
            candidate = nextLong() >>> spare;
        } while (candidate >= bound);
        return candidate;
    }

    /** Multiplies and shifts, rejecting the few products that would make it uneven (Lemire, 2019). */
    @Override
    public int nextInt(int bound) {
        Bounds.requirePositive(bound);
        while (true) {
            long product = (nextLong() >>> 32) * bound;
            long fraction = product & 0xffffffffL;
            if (fraction >= bound || fraction >= (1L << 32) % bound) {
                return (int) (product >>> 32);
            }
        }
    }

    /** An odd multiple of 2<sup>-53</sup>, so strictly inside (0, 1). */
    @Override
    public double nextDouble() {
        return Fractions.onePlus(nextLong()) - (1 - 0x1p-53);
    }

    @Override
    public double nextGaussian() {
        return Ziggurat.Normal.sample(this);
    }

    @Override
    public double nextExponential() {
        return Ziggurat.Exponential.sample(this);
    }
}

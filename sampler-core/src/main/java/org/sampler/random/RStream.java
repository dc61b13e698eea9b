package org.sampler.random;

import java.util.random.RandomGenerator;
import org.sampler.math.Decimals;
import org.sampler.math.StandardNormal;

/** The stream that R gives after {@code set.seed} with its default kinds. Use one instance per thread. */
public final class RStream implements RandomGenerator {
    private static final double LN_2 = 0.6931471805599453;

    /** Stands in for a uniform of exactly zero. */
    private static final double SMALLEST_UNIFORM = 0.5 / 0xffffffffL;

    private final MersenneTwister twister;
    private final SampleKind sampleKind;

    private RStream(int seed, SampleKind sampleKind) {
        this.twister = new MersenneTwister(seed);
        this.sampleKind = sampleKind;
    }

    /** As {@code set.seed(seed)}. */
    public static RStream seeded(int seed) {
        return new RStream(seed, SampleKind.REJECTION);
    }

    /** As {@code set.seed(seed, sample.kind = ...)}. */
    public static RStream seeded(int seed, SampleKind sampleKind) {
        return new RStream(seed, sampleKind);
    }

    public SampleKind sampleKind() {
        return sampleKind;
    }

    /** As {@code runif(1)}: 32 random bits, strictly inside (0, 1). */
    @Override
    public double nextDouble() {
        int bits = twister.next();
        return bits == 0 ? SMALLEST_UNIFORM : Fractions.onePlus((long) bits << 32) - 1;
    }

    /** As {@code rnorm(1)}: inverts a probability made of two uniforms, since one is too coarse for the tails. */
    @Override
    public double nextGaussian() {
        double leading = Fractions.onePlus((long) (twister.next() >>> 5) << 37) - 1;
        return StandardNormal.quantile(leading + nextDouble() * 0x1p-27);
    }

    /** As {@code rnorm(1, mean, sd)}. The inherited method would bypass {@link #nextGaussian()}. */
    @Override
    public double nextGaussian(double mean, double sd) {
        if (!(sd >= 0)) {
            throw new IllegalArgumentException("sd must be zero or more, but is " + Decimals.exact(sd));
        }
        return sd == 0 ? mean : mean + sd * nextGaussian();
    }

    /** As {@code rexp(1)}: algorithm SA of Ahrens and Dieter (1972), which takes 1.69 uniforms on average. */
    @Override
    public double nextExponential() {
        double u = nextDouble();
        int halvings = -1 - Math.getExponent(Math.nextDown(u));
        double rest = u * (2L << halvings) - 1;
        if (rest <= LN_2) {
            return halvings * LN_2 + rest;
        }
        double least = nextDouble();
        double term = LN_2;
        double series = LN_2;
        for (int k = 2; rest > series && k <= 16; k++) {
            least = Math.min(least, nextDouble());
            term *= LN_2 / k;
            series += term;
        }
        return (halvings + least) * LN_2;
    }

    /** The bits of one uniform. */
    @Override
    public int nextInt() {
        return twister.next();
    }

    /** As {@code sample.int(bound, 1) - 1}. */
    @Override
    public int nextInt(int bound) {
        return (int) nextLong(bound);
    }

    /** The bits of two uniforms. */
    @Override
    public long nextLong() {
        return (long) twister.next() << 32 | Integer.toUnsignedLong(twister.next());
    }

    /** As {@code sample.int(bound, 1) - 1}. */
    @Override
    public long nextLong(long bound) {
        Bounds.requirePositive(bound);
        return sampleKind == SampleKind.REJECTION ? indexByRejection(bound) : indexByRounding(bound);
    }

    private long indexByRejection(long bound) {
        int width = Long.SIZE - Long.numberOfLeadingZeros(bound - 1);
        long candidate;
        do {
            long bits = 0;
            for (int drawn = 0; drawn <= width; drawn += 16) {
                bits = bits << 16 | twister.next() >>> 16;
            }
            candidate = bits & ((1L << width) - 1);
        } while (candidate >= bound);
        return candidate;
    }

    private long indexByRounding(long bound) {
        double u = bound > Integer.MAX_VALUE ? ((twister.next() >>> 7) + nextDouble()) * 0x1p-25 : nextDouble();
        return Math.min((long) ((double) bound * u), bound - 1);
    }
}

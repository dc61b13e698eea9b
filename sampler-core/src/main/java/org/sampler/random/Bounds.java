package org.sampler.random;

/** The check that {@link RandomGenerator} promises of an index's bound. */
final class Bounds {
    private Bounds() {}

    static void requirePositive(long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive, but is " + bound);
        }
    }
}

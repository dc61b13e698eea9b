package org.sampler.random;

/** Makes doubles by placing bits. A conversion would wait, on x86, for whatever last wrote its register. */
final class Fractions {
    private Fractions() {}

    /** The number in [1, 2) whose fraction is the leading 52 of these bits. */
    static double onePlus(long bits) {
        return Double.longBitsToDouble(0x3ffL << 52 | bits >>> 12);
    }
}

package org.sampler.rejection;

/** The first trials of an accept-reject run. A height is {@code u * bound * proposalDensity(x)}. */
@SuppressWarnings("ArrayRecordComponent") // Thousands of numbers, only ever read.
public record Trace(double[] x, double[] height, boolean[] accepted) {
    static final int LENGTH = 4000;
}

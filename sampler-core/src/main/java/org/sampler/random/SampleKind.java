package org.sampler.random;

/** How a stream turns uniforms into an index: R's {@code sample.kind}. */
public enum SampleKind {
    /** Draws just enough bits, until they fall in range. R's default since 3.6.0. */
    REJECTION,
    /** Scales a uniform and rounds down, as R did before 3.6.0. Visibly uneven for large populations. */
    ROUNDING
}

package org.sampler.report.seed;

import java.util.List;

/**
 * What a search found.
 *
 * @param lines the report for the user
 */
public record Finding(Kind kind, List<String> lines) {
    public enum Kind {
        /** Some seed makes the published numbers hold. */
        FOUND,
        NOT_FOUND,
        /** No published number depends on a seed. */
        NO_CLUES
    }

    public boolean found() {
        return kind == Kind.FOUND;
    }
}

package org.sampler.model;

import org.sampler.syntax.Expr;

/** A density in {@code x}, known up to a constant, which is zero outside the limits. */
public record Target(Expr expression, Scale scale, double lower, double upper) {
    public enum Scale {
        DENSITY,
        LOG_DENSITY
    }
}

package org.sampler.report.experiment;

import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.model.Target;
import org.sampler.syntax.Expr;

/** A step's target as it was written: an expression in {@code x}, and perhaps its bounds. */
public record Density(
        Expr expression,
        Target.Scale scale,
        @Nullable Expr lower,
        @Nullable Expr upper) {
    Target onWholeLine(Environment names) {
        return within(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, names);
    }

    Target within(double defaultLower, double defaultUpper, Environment names) {
        return new Target(
                expression,
                scale,
                lower == null ? defaultLower : Settings.number(lower, names),
                upper == null ? defaultUpper : Settings.number(upper, names));
    }
}

package org.sampler.report.experiment;

import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.math.Decimals;
import org.sampler.model.Target;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;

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
        double from = lower == null ? defaultLower : Settings.number(lower, names);
        double to = upper == null ? defaultUpper : Settings.number(upper, names);
        if (lower != null && upper != null && from >= to) {
            throw new ProblemException(
                    upper.at(),
                    "the support is empty: 'lower' is " + Decimals.format(from) + " and 'upper' is "
                            + Decimals.format(to) + "; make 'lower' the smaller");
        }
        return new Target(expression, scale, from, to);
    }
}

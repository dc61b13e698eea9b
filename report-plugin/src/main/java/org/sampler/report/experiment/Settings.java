package org.sampler.report.experiment;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.math.Decimals;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;

/** Evaluates numeric settings, which are expressions that draw nothing. */
public final class Settings {
    /** The largest count that is still exact as a double. */
    static final long MOST = 1L << 53;

    private Settings() {}

    public static long whole(String key, Expr setting, long least, long most, Environment names) {
        double value = number(setting, names);
        // A count such as 10 / 0.001 may miss its whole number in the last bit.
        double whole = Math.rint(value);
        if (!(Math.abs(value - whole) <= 4 * Math.ulp(whole) && whole >= least && whole <= most)) {
            throw new ProblemException(
                    setting.at(),
                    "'" + key + "' must be a whole number from " + least + " to " + Decimals.format((double) most, 10)
                            + ", not " + Decimals.format(value, 15));
        }
        return (long) whole;
    }

    static double number(Expr setting, Environment names) {
        double value = new Evaluator(null).number(setting, names);
        if (Double.isNaN(value)) {
            throw new ProblemException(setting.at(), "this setting is NaN; it must be a number");
        }
        return value;
    }

    static List<Expr> present(@Nullable Expr... optional) {
        return Arrays.stream(optional).filter(Objects::nonNull).toList();
    }
}

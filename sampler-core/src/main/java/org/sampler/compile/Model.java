package org.sampler.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;

/** The expressions of one trial: its draws, its condition if any, and the draws that follow acceptance. */
public record Model(List<Draw> draws, @Nullable Expr given, List<Draw> then) {
    public record Draw(String name, Expr value) {
        ProblemException isNaN() {
            return new ProblemException(
                    value.at(),
                    "'" + name + "' is NaN in a trial that is kept; look for 0/0, Inf - Inf, or the log or square root"
                            + " of a negative number");
        }
    }

    /** Counting on from the draws into those that follow acceptance. */
    Draw draw(int index) {
        return index < draws.size() ? draws.get(index) : then.get(index - draws.size());
    }

    int size() {
        return draws.size() + then.size();
    }
}

package org.sampler.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;

/**
 * Conditioning by rejection.
 *
 * @param given null to accept every trial
 * @param then drawn for accepted trials only
 * @param keepAll whether to keep the draws of rejected trials too
 */
public record RejectionSpec(
        Position at, List<Draw> draws, @Nullable Expr given, List<Draw> then, boolean keepAll) implements StepSpec {
    public RejectionSpec {
        draws = List.copyOf(draws);
        then = List.copyOf(then);
    }
}

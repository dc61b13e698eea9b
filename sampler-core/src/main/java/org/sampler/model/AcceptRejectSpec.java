package org.sampler.model;

import org.jspecify.annotations.Nullable;
import org.sampler.rejection.Order;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;

/**
 * Accept-reject.
 *
 * @param proposal makes one draw
 * @param proposalDensity an expression in {@code x}
 * @param bound null to have it found
 */
public record AcceptRejectSpec(
        Position at,
        Target target,
        Expr proposal,
        Expr proposalDensity,
        @Nullable Setting bound,
        Order order) implements StepSpec {}

package org.sampler.model;

import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Position;

/** Adaptive rejection sampling. */
public record ArsSpec(Position at, Target target, @Nullable Points points, HullKind hull) implements StepSpec {}

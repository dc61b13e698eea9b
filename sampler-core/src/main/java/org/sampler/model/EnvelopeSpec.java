package org.sampler.model;

import org.sampler.syntax.Position;

/** Rejection under a fixed hull. */
public record EnvelopeSpec(Position at, Target target, Points points, HullKind hull) implements StepSpec {}

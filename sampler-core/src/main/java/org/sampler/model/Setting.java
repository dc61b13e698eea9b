package org.sampler.model;

import org.sampler.syntax.Position;

/** A number, and where it was written. */
public record Setting(double value, Position at) {}

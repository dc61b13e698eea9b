package org.sampler.model;

import org.sampler.syntax.Position;

/** The points of a hull, and where they were written. */
@SuppressWarnings("ArrayRecordComponent") // Only ever read.
public record Points(double[] values, Position at) {}

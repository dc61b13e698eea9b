package org.sampler.report.check;

/** The values that one number takes under further seeds. */
@SuppressWarnings("ArrayRecordComponent")
public record Spread(double published, double[] values) {}

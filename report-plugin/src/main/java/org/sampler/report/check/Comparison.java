package org.sampler.report.check;

/** One number of a check, with both sides as they should be shown. A side is empty where the counts differ. */
public record Comparison(String wanted, String computed, double value, boolean agrees) {}

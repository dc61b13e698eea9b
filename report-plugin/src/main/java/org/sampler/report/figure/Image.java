package org.sampler.report.figure;

/** One SVG file, with its size in CSS pixels. */
public record Image(String file, String alt, int width, int height, String svg) {}

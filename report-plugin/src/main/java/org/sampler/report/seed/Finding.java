package org.sampler.report.seed;

import java.util.List;

/**
 * What a search found.
 *
 * @param found whether some seed makes the published numbers hold
 * @param lines the report for the user
 */
public record Finding(boolean found, List<String> lines) {}

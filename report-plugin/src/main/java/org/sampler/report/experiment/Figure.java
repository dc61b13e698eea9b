package org.sampler.report.experiment;

import java.util.Map;
import org.sampler.syntax.Position;

/**
 * The {@code figure.NAME.*} keys of one figure.
 *
 * @param settings by the key's last word in lower case, in the file's order; {@code plot} is among them
 */
public record Figure(Position at, String name, Map<String, Entry> settings) {}

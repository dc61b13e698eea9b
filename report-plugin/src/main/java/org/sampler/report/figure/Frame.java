package org.sampler.report.figure;

import java.util.List;

/**
 * The panels that are seen together. Each is an image of its own, so that they can stack on a narrow screen.
 *
 * @param label what tells this frame from the others, or empty when there are none
 * @param still whether Markdown and print show it
 */
public record Frame(String label, boolean still, List<Image> panels) {
    public Frame {
        panels = List.copyOf(panels);
    }
}

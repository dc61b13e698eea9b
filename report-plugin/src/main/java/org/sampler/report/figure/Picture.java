package org.sampler.report.figure;

import java.util.List;

/**
 * A drawn figure.
 *
 * @param caption plain text, which may hold TeX between dollar signs
 * @param frames one, or several for a slider to step through
 */
public record Picture(String name, String caption, List<Frame> frames) {
    public Picture {
        frames = List.copyOf(frames);
    }

    /** Every file of the figure. */
    public List<Image> images() {
        return frames.stream().flatMap(frame -> frame.panels().stream()).toList();
    }

    /** The frames to show where there is no slider. */
    public List<Frame> stills() {
        return frames.stream().filter(Frame::still).toList();
    }
}

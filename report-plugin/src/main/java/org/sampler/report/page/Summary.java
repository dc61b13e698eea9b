package org.sampler.report.page;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sampler.report.check.Verdict;

/**
 * What the rest of the site needs to know of a page.
 *
 * @param verdict null for a page with no experiment
 * @param anchors the headings and figures that links can lead to
 */
public record Summary(
        String name,
        String title,
        String description,
        @Nullable Verdict verdict,

        List<String> anchors) {
    /** The file in a page's folder from which its summary can be read back. */
    public static final String FILE = "results.json";

    /** Empty when the text is not a {@link #FILE} that this version can read. */
    public static Optional<Summary> parse(String json) {
        return ResultsJson.read(json);
    }
}

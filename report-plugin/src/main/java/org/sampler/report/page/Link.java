package org.sampler.report.page;

import java.util.Collection;
import java.util.Optional;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.Suggestions;

/** A link to an anchor, which can be checked only once its page has been rendered. */
public record Link(Position at, String page, String anchor) {
    Optional<Problem> brokenAmong(Collection<String> anchors) {
        if (anchors.contains(anchor)) {
            return Optional.empty();
        }
        String suggestion = Suggestions.didYouMean(anchor, anchors);
        return Optional.of(new Problem(
                at,
                "broken link: page '" + page + "' has no heading or figure '#" + anchor + "'"
                        + (suggestion.isEmpty() ? "; the heading 'A rare event' would be #a-rare-event" : suggestion)));
    }
}

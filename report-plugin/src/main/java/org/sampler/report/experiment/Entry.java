package org.sampler.report.experiment;

import java.util.List;
import java.util.Locale;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Parser;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Source;
import org.sampler.syntax.Suggestions;

/**
 * One {@code key = value} of an experiment.
 *
 * @param typed its lines as they stand in the file
 */
public record Entry(Position at, String key, Source value, String typed) {
    /** The value with its continued lines joined. */
    public String text() {
        return value.text().replace("\n", "");
    }

    public Expr expression() {
        if (value.text().isEmpty()) {
            throw new ProblemException(at, "'" + key + "' has no value; write one after the =");
        }
        return Parser.parse(value);
    }

    /** Where the value starts. */
    public Position valueAt() {
        return value.positions().apply(0);
    }

    /** The value as one of our own words: in lower case, without quotes or a comment. */
    String word() {
        return text().replaceFirst("#.*", "").replaceAll("[\"'\\h]", "").toLowerCase(Locale.ROOT);
    }

    /** The one of these words that the value is. */
    String choice(String... words) {
        List<String> known = List.of(words);
        if (!known.contains(word())) {
            throw new ProblemException(
                    valueAt(),
                    "'" + key + "' cannot be '" + text() + "': it takes " + String.join(", ", known)
                            + Suggestions.didYouMean(word(), known));
        }
        return word();
    }
}

package org.sampler.report.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/** Reads the {@code check.NAME.*} keys of one check. */
final class CheckReader {
    // The marks that knitr, reprex and R's console put before printed numbers are skipped.
    private static final Pattern TOKEN =
            Pattern.compile("(?<skipped>##++|#>|(?m:^)#|\\[\\h*+\\d++,?]|#.*+)|[^\\h\\v,#\\[]++|\\[");

    private CheckReader() {}

    static Check read(Keys keys) {
        keys.allowOnly("a check", List.of("value", "published", "expected", "within", "seeds"));
        Expr value = keys.require("value", "the expression to check").expression();
        Entry claim = keys.oneOf("published", "expected")
                .orElseThrow(() -> keys.missing("published", "the numbers as printed, or an 'expected' expression"));
        boolean published = keys.has("published");
        keys.oneOf("within", "seeds");
        Optional<Entry> seeds = keys.find("seeds");
        if (seeds.isPresent() && !published) {
            throw new ProblemException(
                    seeds.get().at(), "'seeds' judges a 'published' number; with 'expected', use 'within' instead");
        }
        return new Check(
                keys.at(),
                keys.name(),
                value,
                published
                        ? new Check.Published(claim.at(), numbers(claim))
                        : new Check.Expected(claim.at(), claim.expression()),
                keys.expression("within"),
                keys.expression("seeds"));
    }

    private static List<PrintedNumber> numbers(Entry published) {
        List<PrintedNumber> numbers = new ArrayList<>();
        // Typeset minus signs and dashes come along when numbers are pasted from a PDF.
        Matcher token = TOKEN.matcher(published.value().text().replaceAll("[\\x{2212}\\x{2010}-\\x{2013}]", "-"));
        while (token.find()) {
            if (token.group("skipped") == null) {
                Position at = published.value().positions().apply(token.start());
                numbers.add(PrintedNumber.parse(token.group(), at)
                        .orElseThrow(() -> new ProblemException(
                                at,
                                "'" + token.group() + "' is not a number: 'published' takes only numbers as printed,"
                                        + " separated by spaces or commas; for an expression, use 'expected'")));
            }
        }
        if (numbers.isEmpty()) {
            throw new ProblemException(
                    published.at(),
                    "'" + published.key()
                            + "' holds no numbers; to go on to the next line, end this one with a backslash");
        }
        return List.copyOf(numbers);
    }
}

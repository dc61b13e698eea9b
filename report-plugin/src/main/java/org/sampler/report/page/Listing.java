package org.sampler.report.page;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An experiment's lines or an R script as HTML, with keys and comments picked out. */
final class Listing {
    private static final Pattern KEY_OR_COMMENT =
            Pattern.compile("(?md)^\\p{L}[^\\s=]*+(?= *+=| &lt;-)|((?:^|(?<= ))#.*)");

    private Listing() {}

    static String html(String code) {
        String marked = KEY_OR_COMMENT
                .matcher(Escapes.html(code.stripTrailing()))
                .replaceAll(found -> Matcher.quoteReplacement("<span class=\""
                        + (found.group(1) == null ? "key" : "comment") + "\">" + found.group() + "</span>"));
        return "<pre><code>" + marked + "</code></pre>";
    }
}

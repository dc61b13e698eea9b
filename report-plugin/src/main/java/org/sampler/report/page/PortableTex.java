package org.sampler.report.page;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Respells a formula for GitHub and Jekyll, which apply Markdown's escapes and emphasis before they look for TeX. */
final class PortableTex {
    private static final Map<String, String> SYNONYMS = Map.of(
            "\\{", "\\lbrace ",
            "\\}", "\\rbrace ",
            "\\|", "\\Vert ",
            "\\,", "\\mkern3mu ",
            "\\:", "\\mkern4mu ",
            "\\;", "\\mkern5mu ",
            "\\!", "\\mkern-3mu ");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:\\\\(?:\\[[\\w.-]{1,20}])?|[{}|,:;!]) *+");

    // TeX ignores a space after these, and with it they open no emphasis, HTML tag, Liquid tag or link.
    private static final Pattern OPENER = Pattern.compile(
            "(?<![\\p{Alnum}\\\\])[*_](?=\\S)|\\*(?=\\p{Alnum})|<(?=[A-Za-z/!?])|\\{(?=[{%:])|](?=\\()");

    private PortableTex() {}

    static String of(String tex) {
        String spelt = ESCAPE.matcher(tex)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        SYNONYMS.getOrDefault(escape.group().strip(), "\\newline ")));
        return OPENER.matcher(spelt.strip()).replaceAll("$0 ").replaceFirst("\\*$", "\\\\ast");
    }
}

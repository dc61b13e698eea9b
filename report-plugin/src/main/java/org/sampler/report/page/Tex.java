package org.sampler.report.page;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds formulas and sets them aside, because a Markdown parser would eat their backslashes, stars and bars. */
final class Tex {
    /** The start of a formula's element, by which a page knows that it needs KaTeX. */
    static final String ELEMENT = "<span class=\"math";

    private static final String IN_PARAGRAPH = "(?:(?!\\n[ \\t]*+\\n)[^`]){1,4000}?";

    // As in Pandoc, the dollars hug the formula and no digit follows, so prices are text. So is R's a$b.
    private static final String INLINE =
            "(?:(?<![\\p{L}\\d])\\$|\\$(?!\\p{L}))(?![\\s$])(?<inline>(?:[^$`\\n\\\\]|\\\\.|\\n(?!\\n))++)(?<!\\s)\\$(?!\\d)";
    private static final String FORMULA = "\\$\\$(?<display>" + IN_PARAGRAPH + ")\\$\\$"
            + "|\\\\\\[(?<bracketed>" + IN_PARAGRAPH + ")\\\\]"
            + "|(?<environment>\\\\begin\\{(?<name>(?:align|equation|gather)\\*?)}" + IN_PARAGRAPH
            + "\\\\end\\{\\k<name>})"
            + "|\\\\\\((?<parenthesised>" + IN_PARAGRAPH + ")\\\\\\)|" + INLINE;
    private static final String CODE =
            "^[ \\t>]*+(?<fence>`{3,}+(?![^\\n`]*+`)|~{3,}+).*?(?:\\n[ \\t>]*+\\k<fence>[`~]*+|\\z)"
                    + "|(?<ticks>`++)(?:(?:(?!\\n\\n).){1,2000}?(?<!`)\\k<ticks>(?!`))?+";

    private static final Pattern IN_PROSE = Pattern.compile(
            CODE + "|\\\\[\\\\$`]|(?<comment><!--.{0,8000}?-->)|" + FORMULA,
            Pattern.MULTILINE | Pattern.DOTALL | Pattern.UNIX_LINES);
    private static final Pattern IN_LABEL = Pattern.compile("\\\\\\$|" + FORMULA);
    private static final Pattern LINE_BREAK = Pattern.compile("(?:(?<!\\\\)%[^\\n]*+)?\\n[ \\t]*+");

    private Tex() {}

    /** Markdown with a placeholder for each formula outside code, and without HTML comments. */
    static String inProse(String markdown, Fragments fragments) {
        var source = new StringBuilder();
        Matcher found = IN_PROSE.matcher(markdown);
        while (found.find()) {
            String tex = tex(found);
            if (tex.contains("\n") && isQuoted(markdown, found.start())) {
                tex = tex.replaceAll("\n[ >]*+", "\n");
            }
            String kept = found.group("comment") == null ? found.group() : "";
            found.appendReplacement(
                    source, Matcher.quoteReplacement(tex.isEmpty() ? kept : formula(found, tex, fragments)));
        }
        return found.appendTail(source).toString();
    }

    /** Placeholders for a label's formulas and for the text between them. */
    static String inLabel(String label, Fragments fragments) {
        var source = new StringBuilder();
        int end = 0;
        for (Matcher found = IN_LABEL.matcher(label); found.find(); end = found.end()) {
            String tex = tex(found);
            source.append(fragments.literal(label.substring(end, found.start())));
            source.append(tex.isEmpty() ? fragments.literal("$") : formula(found, tex, fragments));
        }
        return source + fragments.literal(label.substring(end));
    }

    /** A label for places that cannot show TeX, such as a browser's tab. */
    static String plain(String label) {
        return IN_LABEL.matcher(label)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group().equals("\\$") ? "$" : found.group().replaceAll("\\\\[(\\[\\])]|[$\\\\{}]", "")));
    }

    private static boolean isQuoted(String markdown, int offset) {
        return markdown.startsWith(">", markdown.lastIndexOf('\n', offset) + 1);
    }

    private static String tex(Matcher found) {
        for (String kind : new String[] {"inline", "display", "bracketed", "environment", "parenthesised"}) {
            if (found.group(kind) != null) {
                return found.group(kind);
            }
        }
        return "";
    }

    private static String formula(Matcher found, String written, Fragments fragments) {
        boolean display = found.group("inline") == null && found.group("parenthesised") == null;
        // On one line, so that no reader takes a leading + or - for a list.
        String tex =
                LINE_BREAK.matcher(fragments.toText(written)).replaceAll(" ").strip();
        String dollars = display ? "$$" : "$";
        return fragments.inline(
                fragments.toText(found.group()),
                dollars + PortableTex.of(tex) + dollars,
                ELEMENT + (display ? " display" : "") + "\">" + Escapes.html(tex) + "</span>");
    }
}

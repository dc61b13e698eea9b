package org.sampler.report.page;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.report.experiment.FileNames;

/** Keeps text as text in HTML, in URLs and in the dialects of Markdown that GitHub, MkDocs and Jekyll read. */
final class Escapes {
    private static final Pattern MARKUP = Pattern.compile(
            "[\\\\`*\\[\\]$]|(?<![^\\W_])_|_(?![^\\W_])|(?<!\\S)#|^[-+](?= |--)|(?<=^\\d{1,9})[.)](?= )");
    private static final Pattern NO_BACKSLASH_ESCAPE = Pattern.compile("[<|~]|^>|&(?=[#\\w])|\\{(?=[{%:#.]|\\s*\\S+=)");
    private static final Pattern TICKS = Pattern.compile("`+");

    private Escapes() {}

    static String html(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    static String markdown(String text) {
        String escaped = MARKUP.matcher(text).replaceAll("\\\\$0");
        return NO_BACKSLASH_ESCAPE
                .matcher(escaped)
                .replaceAll(found -> entity(found.group().charAt(0)));
    }

    static String entity(char character) {
        return character == '<' ? "&lt;" : "&#" + (int) character + ";";
    }

    static String codeSpan(String code) {
        String ticks = ticksAround(code, 1);
        String padding = ticks.length() > 1 ? " " : "";
        return ticks + padding + code.replace('\n', ' ') + padding + ticks;
    }

    static String codeBlock(String language, String code) {
        String fence = ticksAround(code, 3);
        return fence + language + "\n" + code.stripTrailing() + "\n" + fence;
    }

    /** Keeps the bars of a formula or code span from ending a table's cell. */
    static String inCell(String markdown) {
        return markdown.startsWith("$")
                ? markdown.replace("|", "\\vert ").replaceAll(" +(\\$+)$", "$1")
                : markdown.replace("|", "\\|");
    }

    static String url(String path) {
        return FileNames.encoded(path);
    }

    private static String ticksAround(String code, int atLeast) {
        int count = atLeast;
        for (Matcher run = TICKS.matcher(code); run.find(); ) {
            count = Math.max(count, run.group().length() + 1);
        }
        return "`".repeat(count);
    }
}

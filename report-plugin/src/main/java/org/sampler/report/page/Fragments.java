package org.sampler.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Pieces of a page that the Markdown parser must not touch: TeX, users' labels, and whatever differs between the two
 * outputs. A placeholder stands for each in the page's source until that has been parsed.
 */
final class Fragments {
    /** The three spellings of a piece. {@code text} serves in code, attributes and anchors. */
    record Fragment(String text, String markdown, String html) {}

    // Unicode sets these two aside for a program's internal use.
    private static final String PLACEHOLDER = "\uFDD0(\\d{1,9})\uFDD1";
    private static final Pattern ANY = Pattern.compile(PLACEHOLDER);
    private static final Pattern IN_HTML = Pattern.compile(PLACEHOLDER + "|<p>" + PLACEHOLDER + "</p>|</?code\\b|[<>]");
    private static final Fragment NOTHING = new Fragment("", "", "");

    private final List<Supplier<Fragment>> fragments = new ArrayList<>();

    /** A piece whose content is known only when the whole page has been written. */
    String later(Supplier<Fragment> fragment) {
        fragments.add(fragment);
        return "\uFDD0" + (fragments.size() - 1) + "\uFDD1";
    }

    String inline(String text, String markdown, String html) {
        var fragment = new Fragment(text, markdown, html);
        return later(() -> fragment);
    }

    /** A piece that stands between paragraphs. */
    String block(String markdown, String html) {
        return "\n\n" + inline("", markdown, html) + "\n\n";
    }

    /** Markdown that the HTML page wraps in an element. */
    String within(String element, String attributes, String source) {
        return block("", "<" + element + (attributes.isEmpty() ? "" : " ") + attributes + ">")
                + source
                + block("", "</" + element + ">");
    }

    String code(String code) {
        return inline(code, Escapes.codeSpan(code), "<code>" + Escapes.html(code) + "</code>");
    }

    String listing(String language, String code) {
        return block(Escapes.codeBlock(language, code), Listing.html(code));
    }

    /** A link that is known to hold, to a page or file whose address differs between the outputs. */
    String link(String source, String markdownUrl, String htmlUrl) {
        return inline("", "[", "<a href=\"" + Escapes.html(htmlUrl) + "\">")
                + source
                + inline("", "](" + markdownUrl + ")", "</a>");
    }

    /** A user's title or label, in which only TeX has a meaning. */
    String label(String label) {
        return Tex.inLabel(label.replaceAll("\\s+", " "), this);
    }

    String literal(String text) {
        return text.isEmpty() ? "" : inline(text, Escapes.markdown(text), Escapes.html(text));
    }

    String toText(String source) {
        return replace(source, ANY, found -> get(found.group(1)).text());
    }

    String toMarkdown(String source) {
        var markdown = new StringBuilder();
        boolean blank = true;
        for (String line : source.split("\n", -1)) {
            boolean row = line.stripLeading().startsWith("|");
            String whole = replace(line, ANY, found -> {
                String piece = get(found.group(1)).markdown();
                return row ? Escapes.inCell(piece) : piece;
            });
            if (!(blank && whole.isBlank())) {
                markdown.append(whole).append('\n');
            }
            blank = whole.isBlank();
        }
        return markdown.toString();
    }

    /** Fills in HTML whose text has been escaped, so that each angle bracket belongs to a tag. */
    String toHtml(String html) {
        var filled = new StringBuilder();
        boolean inTag = false;
        boolean inCode = false;
        Matcher found = IN_HTML.matcher(html);
        while (found.find()) {
            String piece = found.group();
            if (found.group(1) != null) {
                Fragment fragment = get(found.group(1));
                piece = inTag || inCode ? Escapes.html(fragment.text()) : fragment.html();
            } else if (found.group(2) != null) {
                Fragment fragment = get(found.group(2));
                piece = fragment.text().isEmpty() ? fragment.html() : "<p>" + fragment.html() + "</p>";
            } else {
                inTag = piece.startsWith("<");
                inCode = piece.equals("<code") || (inCode && !piece.equals("</code"));
            }
            found.appendReplacement(filled, Matcher.quoteReplacement(piece));
        }
        return found.appendTail(filled).toString();
    }

    private Fragment get(String digits) {
        int index = Integer.parseInt(digits);
        return index < fragments.size() ? fragments.get(index).get() : NOTHING;
    }

    private static String replace(String text, Pattern pattern, Function<MatchResult, String> replacement) {
        return pattern.matcher(text).replaceAll(found -> Matcher.quoteReplacement(replacement.apply(found)));
    }
}

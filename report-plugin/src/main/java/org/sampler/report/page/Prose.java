package org.sampler.report.page;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.syntax.Position;

/** The text of a template, with its file as shown in messages. */
record Prose(String file, String text) {
    /** The marks that open a line, and a template's tags: where a pasted no-break space would not count as a space. */
    private static final Pattern MARKUP = Pattern.compile(
            "\\[=[^\\n]{0,500}?\\)\\h*+]|<[@#][^>]{0,500}+|(?m)^\\h*+(?:(?:#++|[-*+>]|\\d++[.)])\\h*+)?");

    Prose {
        if (text.indexOf('\u00A0') >= 0) {
            text = MARKUP.matcher(text)
                    .replaceAll(found -> Matcher.quoteReplacement(found.group().replace('\u00A0', ' ')));
        }
    }

    static Optional<Prose> find(Folder folder, String name) {
        return folder.findText(name).map(text -> new Prose(folder.shown(name), text));
    }

    Position at(int offset) {
        int line = 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
        return new Position(file, line, offset - text.lastIndexOf('\n', offset - 1));
    }
}

package org.sampler.report.page;

import com.vladsch.flexmark.ast.Code;
import com.vladsch.flexmark.ast.FencedCodeBlock;
import com.vladsch.flexmark.ast.Reference;
import com.vladsch.flexmark.util.ast.Node;
import java.util.regex.Pattern;

/** What prose brought from R Markdown may hold, and a page would otherwise show as gibberish. */
final class RMarkdown {
    private static final Pattern HEADER = Pattern.compile("---\\h*\\n[\\w-]+:");
    private static final Pattern INLINE_CODE = Pattern.compile("`r [\\p{L}\\d(]");
    private static final Pattern FOOTNOTE = Pattern.compile("\\[\\^[\\w-]+]:");

    private RMarkdown() {}

    static void refuseHeader(Prose prose, Draft draft) {
        if (HEADER.matcher(prose.text()).lookingAt()) {
            draft.report(prose.at(0), "a YAML header is not read; remove it, and open with '# Title' to name the page");
        }
    }

    /** Reports the node if it is one of R Markdown's own. */
    static boolean isRefused(Node node, Draft draft) {
        String cause = cause(node);
        if (!cause.isEmpty()) {
            draft.report(
                    draft.locate(draft.fragments()
                            .toText(node.getChars().toString())
                            .lines()
                            .findFirst()
                            .orElseThrow()),
                    cause);
        }
        return !cause.isEmpty();
    }

    private static String cause(Node node) {
        if (node instanceof Code && INLINE_CODE.matcher(node.getChars()).lookingAt()) {
            return "inline R is not run; write [=value(\"mean(x)\")], or use two backticks to show it as code";
        }
        if (node instanceof FencedCodeBlock block && block.getInfo().startsWith("{r")) {
            return "an R chunk is not run; compute in the experiment's .properties file, or open with ```r to show it as code";
        }
        if (node instanceof Reference && FOOTNOTE.matcher(node.getChars()).lookingAt()) {
            return "a page has no footnotes; put the note in brackets or in a paragraph of its own";
        }
        return "";
    }
}

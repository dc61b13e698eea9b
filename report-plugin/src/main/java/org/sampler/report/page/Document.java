package org.sampler.report.page;

import com.vladsch.flexmark.ast.AutoLink;
import com.vladsch.flexmark.ast.Code;
import com.vladsch.flexmark.ast.FencedCodeBlock;
import com.vladsch.flexmark.ast.Heading;
import com.vladsch.flexmark.ast.HtmlInlineBase;
import com.vladsch.flexmark.ast.Image;
import com.vladsch.flexmark.ast.ImageRef;
import com.vladsch.flexmark.ast.IndentedCodeBlock;
import com.vladsch.flexmark.ast.InlineLinkNode;
import com.vladsch.flexmark.ast.LinkNodeBase;
import com.vladsch.flexmark.ast.Reference;
import com.vladsch.flexmark.ast.Text;
import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.ast.TextCollectingVisitor;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.data.MutableDataSet;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.syntax.ProblemException;

/** Parses a page's source once, and writes it as HTML and as Markdown that is safe for other renderers. */
final class Document {
    record Section(String anchor, String html) {}

    private record Edit(int end, String replacement) {}

    private static final DataHolder OPTIONS = new MutableDataSet()
            .set(Parser.EXTENSIONS, List.of(TablesExtension.create()))
            .set(Parser.HTML_BLOCK_PARSER, false)
            .set(Parser.SPACE_IN_LINK_URLS, true)
            .set(TablesExtension.COLUMN_SPANS, false)
            .set(TablesExtension.APPEND_MISSING_COLUMNS, true)
            .set(TablesExtension.MIN_SEPARATOR_DASHES, 1)
            .set(HtmlRenderer.ESCAPE_HTML, true)
            .set(HtmlRenderer.GENERATE_HEADER_ID, false)
            .set(HtmlRenderer.RENDER_HEADER_ID, true)
            .toImmutable();
    private static final Parser PARSER = Parser.builder(OPTIONS).build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder(OPTIONS).build();

    private static final Pattern HARMLESS_TAG = Pattern.compile("</?(?:br|sub|sup|kbd|details|summary) ?/?>");

    // What is text to us, but to another renderer a tag, an attribute list, a Liquid tag or a link with a scheme.
    private static final Pattern OPENER = Pattern.compile("\\\\\\\\|\\\\?(<(?=[A-Za-z/!?])"
            + "|\\{(?=[{%:]|[^{}\\n=]{0,200}+=[^{}\\n]{0,2000}+})|(?<=])[(:](?=\\s*+[^\\s):&]{0,50}+[:&]))");
    private static final Pattern END_RAW = Pattern.compile("\\{(?=%-?\\s*+endraw)");

    // Parsing takes time quadratic in how many of these a paragraph has.
    private static final int MAX_BRACKETS = 2000;
    private static final Pattern BRACKET_OR_BLANK_LINE = Pattern.compile("\\[|`++|\\\\\\(|<!--|\\n\\n");

    private final String source;
    private final Draft draft;
    private final Fragments fragments;
    private final Node tree;
    private final NavigableMap<Integer, Edit> edits = new TreeMap<>();
    private final List<Section> sections = new ArrayList<>();

    Document(String markdown, Draft draft) {
        this.draft = draft;
        this.fragments = draft.fragments();
        refuseCrowdedParagraphs(markdown);
        this.source = Tex.inProse(markdown, fragments);
        this.tree = PARSER.parse(source);
        var nodes = new ArrayList<Node>();
        tree.getDescendants().forEach(nodes::add);
        nodes.forEach(this::visit);
    }

    static void warmUp() {
        RENDERER.render(PARSER.parse("# A\n\n*B* **c** `d` [e](f)\n\n- g\n\n| h |\n| --: |\n| i |\n"));
    }

    /** The second-level headings. */
    List<Section> sections() {
        return sections;
    }

    String html() {
        return fragments.toHtml(RENDERER.render(tree)
                .replace("<table>", "<div class=\"scroll\" tabindex=\"0\"><table>")
                .replace("</table>", "</table></div>")
                .replaceAll("(?<=<td align=\"right\">)-(?=\\d)", "−"));
    }

    String markdown() {
        var edited = new StringBuilder();
        int end = 0;
        for (var edit : edits.entrySet()) {
            if (edit.getKey() >= end) {
                edited.append(source, end, edit.getKey()).append(edit.getValue().replacement());
                end = edit.getValue().end();
            }
        }
        String markdown = fragments.toMarkdown(edited + source.substring(end)).strip() + "\n";
        return markdown.contains("{{") || markdown.contains("{%") ? hiddenFromLiquid(markdown) : markdown;
    }

    /** Code cannot be escaped, so Jekyll is told to skip it, in comments that other readers ignore. */
    private static String hiddenFromLiquid(String markdown) {
        String safe = END_RAW.matcher(markdown).replaceAll("{ ");
        int first = safe.replace("{%", "{{").indexOf("{{");
        int start = first > safe.indexOf('\n') ? safe.indexOf('\n') + 1 : 0;
        return safe.substring(0, start) + "\n<!-- {% raw %} -->\n" + safe.substring(start)
                + "\n<!-- {% endraw %} -->\n";
    }

    private void refuseCrowdedParagraphs(String markdown) {
        int openers = 0;
        for (Matcher found = BRACKET_OR_BLANK_LINE.matcher(markdown); found.find(); ) {
            openers = found.group().startsWith("\n") ? 0 : openers + 1;
            if (openers > MAX_BRACKETS) {
                throw new ProblemException(
                        draft.start(), "a paragraph has over 2,000 brackets and backticks; split it with blank lines");
            }
        }
    }

    private void visit(Node node) {
        if (RMarkdown.isRefused(node, draft)) {
            return;
        }
        if (node instanceof Heading heading) {
            name(heading);
        } else if (node instanceof InlineLinkNode || node instanceof Reference) {
            rewrite((LinkNodeBase) node, node instanceof Image);
        } else if (node instanceof ImageRef image && image.getReferenceNode(tree.getDocument()) != null) {
            draft.links()
                    .requireLocal(
                            image.getReferenceNode(tree.getDocument()).getUrl().unescape());
        } else if (node instanceof AutoLink link) {
            draft.links().resolve(fragments.toText(link.getText().toString()), false);
        } else if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock) {
            String code = source.substring(node.getStartOffset(), node.getEndOffset());
            edit(node.getChars(), fragments.inline("", fragments.toText(code), ""));
        } else if (node instanceof HtmlInlineBase
                && HARMLESS_TAG.matcher(node.getChars()).matches()) {
            String tag = node.getChars().toString();
            node.insertBefore(new Text(fragments.inline(" ", tag, tag)));
            node.unlink();
        } else if (node instanceof HtmlInlineBase || (node instanceof Text && !(node.getParent() instanceof Code))) {
            disarm(node.getChars());
        }
    }

    private void name(Heading heading) {
        String text = new TextCollectingVisitor().collectAndGetText(heading);
        String anchor = draft.anchorFor(fragments.toText(text));
        heading.setAnchorRefId(anchor);
        if (heading.getLevel() == 2) {
            sections.add(new Section(anchor, fragments.toHtml(Escapes.html(text))));
        }
    }

    private void rewrite(LinkNodeBase link, boolean image) {
        BasedSequence url = link.getUrl();
        Links.Target target = draft.links().resolve(fragments.toText(url.unescape()), image);
        edit(url, target.markdown());
        disarm(link.getTitle());
        link.setUrl(BasedSequence.of(target.html().replace("&", "&amp;")));
    }

    private void disarm(BasedSequence text) {
        Matcher found = OPENER.matcher(source)
                .region(text.getStartOffset(), text.getEndOffset())
                .useTransparentBounds(true);
        while (found.find()) {
            if (found.group(1) != null) {
                edits.put(
                        found.start(),
                        new Edit(found.end(), Escapes.entity(found.group(1).charAt(0))));
            }
        }
    }

    private void edit(BasedSequence part, String replacement) {
        if (!part.isEmpty()) {
            edits.put(part.getStartOffset(), new Edit(part.getEndOffset(), replacement));
        }
    }
}

package org.sampler.report.page;

import freemarker.core.HTMLOutputFormat;
import freemarker.template.Template;
import freemarker.template.TemplateModelException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Wraps a page's content in the site's frame, with links to the home page and to its two neighbours. */
final class Layout {
    static final String STYLE = "course.css";

    private static final String FILE = "layout.ftlh";
    private static final int ROOM = 1_000_000;

    private final Outline outline;
    private final String courseTitle;
    private final UnaryOperator<String> titles;
    private final Optional<Template> own;
    private final boolean styled;

    Layout(Outline outline, String courseTitle, UnaryOperator<String> titles) {
        this.outline = outline;
        this.courseTitle = courseTitle;
        this.titles = titles;
        this.own = Prose.find(outline.folder(), FILE).map(Templates::layout);
        this.styled = outline.folder().findText(STYLE).isPresent();
    }

    /** Parsed on first use, which leaves loading FreeMarker to the thread that warms up. */
    private static final class Standard {
        static final Template TEMPLATE = Templates.layout(new Prose(FILE, Assets.text(FILE)));
    }

    static Template standard() {
        return Standard.TEMPLATE;
    }

    /** A line of links that ends the Markdown, or nothing for the home page. */
    String footer(Draft draft) {
        if (draft.root().isEmpty()) {
            return "";
        }
        String links = outline.neighbour(draft.name(), -1)
                        .map(page -> "← " + link(page, titles.apply(page), draft) + " · ")
                        .orElse("")
                + link(Outline.HOME, courseTitle, draft)
                + outline.neighbour(draft.name(), 1)
                        .map(page -> " · " + link(page, titles.apply(page), draft) + " →")
                        .orElse("");
        return "\n\n"
                + draft.fragments()
                        .block("---\n\n" + draft.fragments().toMarkdown(links).strip(), "");
    }

    private static String link(String page, String title, Draft draft) {
        Links.Target target = draft.links().to(page);
        return draft.fragments().link(draft.fragments().label(title), target.markdown(), target.html());
    }

    String html(Document document, Summary summary, Draft draft) {
        Fragments fragments = draft.fragments();
        String content = document.html();
        var titlesShown = new StringBuilder(fragments.toHtml(fragments.label(courseTitle)));
        Map<String, Object> names = new TreeMap<>();
        names.put(
                "course",
                Map.<String, Object>of(
                        "title", markup(titlesShown.toString()),
                        "text", Tex.plain(courseTitle),
                        "language", outline.settings().text("language").orElse("en")));
        for (int step : new int[] {-1, 1}) {
            outline.neighbour(draft.name(), step).ifPresent(page -> {
                String title = fragments.toHtml(fragments.label(titles.apply(page)));
                titlesShown.append(title);
                names.put(
                        step < 0 ? "previous" : "next",
                        entry(draft.links().to(page).html(), title));
            });
        }
        List<Map<String, Object>> sections = document.sections().stream()
                .map(section -> entry("#" + Escapes.url(section.anchor()), section.html()))
                .toList();
        boolean math = content.contains(Tex.ELEMENT) || titlesShown.indexOf(Tex.ELEMENT) >= 0;
        names.put("title", Tex.plain(summary.title()));
        names.put("description", Tex.plain(summary.description()));
        names.put("root", draft.root());
        names.put("head", markup(head(draft.root() + "assets/", math)));
        names.put("content", markup(content.strip()));
        names.put("sections", sections);
        return new Templates(draft).run(own.orElseGet(Layout::standard), names, 2 * content.length() + ROOM);
    }

    private String head(String assets, boolean math) {
        // With an icon of its own, a browser does not ask the server's root for one.
        return "<link rel=\"icon\" href=\"data:,\">\n"
                + (math ? style(assets + "katex/katex.min.css") + script(assets + "katex/katex.min.js") + "\n" : "")
                + style(assets + "sampler.css")
                + (styled ? style(assets + STYLE) : "")
                + script(assets + "sampler.js");
    }

    private static String style(String url) {
        return "<link rel=\"stylesheet\" href=\"" + url + "\">\n";
    }

    private static String script(String url) {
        return "<script defer src=\"" + url + "\"></script>";
    }

    private static Map<String, Object> entry(String url, String html) {
        return Map.of("url", url, "title", markup(html));
    }

    private static Object markup(String html) {
        try {
            return HTMLOutputFormat.INSTANCE.fromMarkup(html);
        } catch (TemplateModelException e) {
            throw new IllegalStateException(e);
        }
    }
}

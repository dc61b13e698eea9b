package org.sampler.report.page;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sampler.report.check.Verdict;

/** The home page's list of every page with its verdict. */
final class Contents {
    private final Draft draft;
    private final Fragments fragments;
    private final StringBuilder markdown = new StringBuilder();
    private final StringBuilder html = new StringBuilder();
    private final Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);

    private Contents(Draft draft) {
        this.draft = draft;
        this.fragments = draft.fragments();
    }

    static String of(List<String> order, Map<String, Summary> summaries, Draft draft) {
        var contents = new Contents(draft);
        order.forEach(name -> contents.add(name, summaries.get(name)));
        return contents.source();
    }

    private void add(String name, @Nullable Summary summary) {
        if (summary == null) {
            markdown.append(Table.line(List.of(Escapes.markdown(name), "not built")));
            html.append("<li><span class=\"title\">" + Escapes.html(name)
                    + "</span> <span class=\"verdict\">not built</span></li>\n");
            return;
        }
        Links.Target target = draft.links().to(name);
        String title = fragments.label(summary.title());
        String description = fragments.label(summary.description());
        Verdict verdict = summary.verdict();
        String page = fragments.link(title, target.markdown(), target.html());
        markdown.append(fragments.toMarkdown(Table.line(List.of(
                        page + (description.isEmpty() ? "" : "<br>" + description),
                        verdict == null ? "" : Words.badge(verdict).replace(' ', '\u00A0')))
                .strip()));
        html.append("<li><a class=\"title\" href=\"" + target.html() + "\">" + fragments.toHtml(title) + "</a>");
        if (verdict != null) {
            verdicts.add(verdict);
            html.append(" " + Words.badgeInHtml(verdict));
        }
        html.append(
                description.isEmpty()
                        ? ""
                        : "<p>" + fragments.toHtml(description + " ").strip() + "</p>");
        html.append("</li>\n");
    }

    private String source() {
        String legend = verdicts.stream()
                .map(verdict -> "**" + Words.badge(verdict) + "**: " + Words.meaning(verdict) + ".")
                .collect(Collectors.joining("<br>"));
        return fragments.block(
                        Table.line(List.of("Page", "Verdict"))
                                + Table.line(List.of(":--", ":--"))
                                + markdown.toString().strip(),
                        "<ol class=\"contents\">\n" + html + "</ol>")
                + (legend.isEmpty() ? "" : fragments.within("div", "class=\"note\"", legend));
    }
}

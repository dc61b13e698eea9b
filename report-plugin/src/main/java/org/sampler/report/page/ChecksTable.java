package org.sampler.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sampler.report.check.CheckResult;
import org.sampler.report.check.Comparison;
import org.sampler.report.check.Verdict;
import org.sampler.report.experiment.Check;
import org.sampler.report.figure.Phrases;
import org.sampler.syntax.Deparser;

/** Stated numbers against computed ones. Both cells wrap alike, so that long lists can be compared by eye. */
final class ChecksTable {
    private static final int MOST_SHOWN = 24;
    private static final String ABSENT = "–";

    private ChecksTable() {}

    /** One table for published numbers and one for expected ones, so that neither passes for the other. */
    static String of(List<CheckResult> results, Fragments fragments) {
        var source = new StringBuilder();
        for (boolean published : new boolean[] {true, false}) {
            List<CheckResult> rows = results.stream()
                    .filter(result -> (result.check().claim() instanceof Check.Published) == published)
                    .toList();
            if (!rows.isEmpty()) {
                List<String> headers = List.of("Check", published ? "Published" : "Expected", "Computed", "Verdict");
                source.append(fragments.block(markdown(headers, rows), html(headers, rows)));
            }
        }
        return source.toString();
    }

    private static String markdown(List<String> headers, List<CheckResult> results) {
        var table = new StringBuilder(Table.line(headers) + Table.line(List.of(":--", ":--", ":--", ":--")));
        for (CheckResult result : results) {
            String expression =
                    Escapes.inCell(Escapes.codeSpan(Deparser.toR(result.check().value())));
            String badge = Words.badge(result.verdict());
            table.append(Table.line(List.of(
                    Escapes.markdown(result.check().name()) + "<br>" + expression,
                    markdown(result, Comparison::wanted),
                    markdown(result, Comparison::computed),
                    (result.verdict() == Verdict.MISMATCH ? "**" + badge + "**" : badge)
                            + Stream.concat(tolerance(result).stream(), notes(result).stream())
                                    .map(note -> "<br>" + Escapes.markdown(note))
                                    .collect(Collectors.joining()))));
        }
        return table.toString().strip();
    }

    private static String markdown(CheckResult result, Function<Comparison, String> side) {
        return cell(result, side, text -> text, text -> "**" + text + "**");
    }

    private static String html(List<String> headers, List<CheckResult> results) {
        var table = new StringBuilder("<table class=\"checks\">\n<thead><tr>");
        headers.forEach(header -> table.append("<th scope=\"col\">" + header + "</th>"));
        table.append("</tr></thead>\n");
        for (CheckResult result : results) {
            table.append(result.verdict() == Verdict.MISMATCH ? "<tbody class=\"failed\">" : "<tbody>");
            table.append(
                    "<tr><th scope=\"row\"><span>" + Escapes.html(result.check().name()) + "</span> <code>"
                            + Escapes.html(Deparser.toR(result.check().value())) + "</code></th>\n");
            table.append(html(result, Comparison::wanted)).append(html(result, Comparison::computed));
            table.append("<td>" + Words.badgeInHtml(result.verdict()));
            tolerance(result).ifPresent(rule -> table.append(" <small>" + Escapes.html(rule) + "</small>"));
            table.append("</td></tr>");
            if (!notes(result).isEmpty()) {
                table.append("\n<tr class=\"why\"><td colspan=\"4\">");
                table.append(Escapes.html(String.join(" ", notes(result)))).append("</td></tr>");
            }
            table.append("</tbody>\n");
        }
        return table + "</table>";
    }

    private static String html(CheckResult result, Function<Comparison, String> side) {
        int digits = result.numbers().stream()
                .mapToInt(number ->
                        Math.max(number.wanted().length(), number.computed().length()))
                .max()
                .orElse(1);
        return "<td class=\"numbers\" style=\"--digits:" + digits + "ch\">"
                + cell(
                        result,
                        side.andThen(Escapes::html),
                        text -> "<span>" + text + "</span>",
                        text -> "<mark>" + text + "</mark>")
                + "</td>\n";
    }

    /** The first numbers, and as many of the later ones that differ. An ellipsis marks each gap. */
    private static String cell(
            CheckResult result,
            Function<Comparison, String> side,
            Function<String, String> agreeing,
            Function<String, String> differing) {
        List<String> texts = new ArrayList<>();
        boolean gap = false;
        for (Comparison number : result.numbers()) {
            if (texts.size() >= (number.agrees() ? MOST_SHOWN : 2 * MOST_SHOWN)) {
                gap = true;
                continue;
            }
            if (gap) {
                texts.add(agreeing.apply("…"));
                gap = false;
            }
            String text = side.apply(number);
            texts.add((number.agrees() ? agreeing : differing).apply(text.isEmpty() ? ABSENT : text));
        }
        if (gap || result.count() > result.numbers().size()) {
            texts.add(agreeing.apply("…"));
        }
        return String.join(" ", texts);
    }

    private static Optional<String> tolerance(CheckResult result) {
        Check check = result.check();
        return check.within() != null && check.seeds() == null ? Optional.of(result.rule()) : Optional.empty();
    }

    private static List<String> notes(CheckResult result) {
        List<String> notes = new ArrayList<>(result.explanation());
        if (result.check().seeds() != null) {
            notes.add("Rule: " + result.rule() + ".");
        }
        if (result.count() > MOST_SHOWN) {
            notes.add("All " + Phrases.count(result.count(), "number") + " were compared.");
        }
        return notes;
    }
}

package org.sampler.report.page;

import freemarker.template.TemplateException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sampler.math.Decimals;

/** The macros that make tables: columns of vectors, and estimates beside exact answers. */
final class TableMacros {
    /** {@code exact} is NaN when there is none. */
    private record Row(String label, Estimate estimate, double exact) {
        String exactText() {
            return Double.isNaN(exact) ? "" : Numbers.format(exact, Decimals.R_DIGITS);
        }

        String distance() {
            double errors = (estimate.value() - exact) / estimate.error();
            return Double.isFinite(errors) ? Numbers.fixed(errors, 1) : "";
        }
    }

    private final Values values;
    private final Fragments fragments;
    private @Nullable List<Row> rows;

    TableMacros(Values values, Fragments fragments) {
        this.values = values;
        this.fragments = fragments;
    }

    String table(Arguments given) throws TemplateException, IOException {
        int digits = given.whole("digits", Decimals.R_DIGITS, 1, 17);
        Map<String, String> expressions = given.pairs("columns");
        List<List<String>> columns = new ArrayList<>();
        for (String expression : expressions.values()) {
            columns.add(Numbers.column(values.shown(expression), digits));
        }
        var table = new Table();
        if (given.flag("numbered")) {
            int count = columns.stream().mapToInt(List::size).max().orElse(0);
            table.numbers(
                    "",
                    IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList());
        }
        int column = 0;
        for (String header : expressions.keySet()) {
            table.numbers(fragments.label(header), columns.get(column++));
        }
        return captioned(table, given.body());
    }

    String estimates(Arguments given) throws TemplateException, IOException {
        List<Row> gathered = new ArrayList<>();
        rows = gathered;
        String caption = given.body();
        rows = null;
        var table = new Table()
                .words("Quantity", cells(gathered, Row::label))
                .numbers("Estimate", cells(gathered, row -> row.estimate().valueText()))
                .numbers(
                        "Monte Carlo error",
                        cells(gathered, row -> row.estimate().errorText()))
                .numbers("Exact", cells(gathered, Row::exactText))
                .numbers("Errors away", cells(gathered, Row::distance));
        return captioned(table, caption);
    }

    String row(Arguments given) throws TemplateException, IOException {
        List<Row> gathered = rows;
        if (gathered == null) {
            throw given.mistake("a row belongs between <@estimates> and </@estimates>");
        }
        if (given.has("mean") == given.has("value") || (given.has("mean") && given.has("error"))) {
            throw given.mistake("give either mean, or value with its error");
        }
        Estimate estimate = given.has("mean")
                ? values.mean(given.text("mean"))
                : new Estimate(values.number(given.text("value")), optional(given, "error"));
        String label = Tex.inProse(given.body(), fragments).replace('\n', ' ').replaceAll("(?<!\\\\)\\|", "\\\\|");
        String expression = given.has("mean") ? "mean(" + given.text("mean") + ")" : given.text("value");
        gathered.add(new Row(label.isEmpty() ? fragments.code(expression) : label, estimate, optional(given, "exact")));
        return "";
    }

    private double optional(Arguments given, String name) throws TemplateException {
        return given.has(name) ? values.number(given.text(name)) : Double.NaN;
    }

    private String captioned(Table table, String caption) {
        return caption.isEmpty()
                ? table.source()
                : fragments.within(
                        "figure", "class=\"tabular\"", table.source() + fragments.within("figcaption", "", caption));
    }

    private static List<String> cells(List<Row> rows, Function<Row, String> cell) {
        return rows.stream().map(cell).toList();
    }
}

package org.sampler.report.page;

import java.util.ArrayList;
import java.util.List;

/** A Markdown table whose cells are a page's source. */
final class Table {
    private record Column(String header, String rule, List<String> cells) {}

    private static final String LEFT = ":--";
    private static final String RIGHT = "--:";

    private final List<Column> columns = new ArrayList<>();

    /** A table whose first columns hold words, and the rest numbers. */
    static Table of(List<String> headers, int wordColumns, List<List<String>> rows) {
        var table = new Table();
        for (int i = 0; i < headers.size(); i++) {
            int column = i;
            List<String> cells = rows.stream().map(row -> row.get(column)).toList();
            table.add(new Column(headers.get(i), i < wordColumns ? LEFT : RIGHT, cells));
        }
        return table;
    }

    Table words(String header, List<String> cells) {
        return add(new Column(header, LEFT, cells));
    }

    Table numbers(String header, List<String> cells) {
        return add(new Column(header, RIGHT, cells));
    }

    /** A column with nothing to show is left out. */
    private Table add(Column column) {
        if (column.cells().isEmpty() || column.cells().stream().anyMatch(cell -> !cell.isEmpty())) {
            columns.add(column);
        }
        return this;
    }

    private int rows() {
        return columns.stream().mapToInt(column -> column.cells().size()).max().orElse(0);
    }

    String source() {
        var source = new StringBuilder("\n\n");
        source.append(line(columns.stream().map(Column::header).toList()));
        source.append(line(columns.stream().map(Column::rule).toList()));
        for (int i = 0; i < rows(); i++) {
            int row = i;
            source.append(line(columns.stream()
                    .map(column -> row < column.cells().size() ? column.cells().get(row) : "")
                    .toList()));
        }
        return source + "\n";
    }

    static String line(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}

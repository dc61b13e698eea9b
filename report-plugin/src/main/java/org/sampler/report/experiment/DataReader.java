package org.sampler.report.experiment;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.sampler.expression.Vector;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** Reads the CSV file of a {@code data.NAME} key, as R or a spreadsheet saved it. */
final class DataReader {
    private static final int MOST_MEGABYTES = 64;
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?(totals?|sum):?");
    private static final Pattern PADDING = Pattern.compile("^\\h++|(?<!\\h)\\h++$");

    private DataReader() {}

    static Statement.Data read(String name, Entry entry, Path experiment, String experimentShownAs) {
        String typed = entry.text().replaceAll("^[\"']|[\"']$", "").replace('\\', '/');
        Path folder = experiment.toAbsolutePath().normalize().getParent();
        Path file = locate(Objects.requireNonNull(folder), typed, entry.valueAt());
        String relative = FileNames.relative(folder, file);
        String shownAs = experimentShownAs.replaceFirst("[^/\\\\]*$", "") + relative;
        Map<String, Vector> usable = new LinkedHashMap<>();
        Map<String, Problem> unusable = new LinkedHashMap<>();
        for (Column column : columns(TextFiles.read(file, shownAs, MOST_MEGABYTES), shownAs)) {
            column.problem()
                    .ifPresentOrElse(
                            problem -> unusable.put(column.name(), problem),
                            () -> usable.put(column.name(), column.values()));
        }
        return new Statement.Data(
                entry.at(), name, relative, Collections.unmodifiableMap(usable), Collections.unmodifiableMap(unusable));
    }

    private static Path locate(Path folder, String typed, Position at) {
        Path file;
        try {
            file = FileNames.resolve(folder, typed).normalize();
        } catch (InvalidPathException e) {
            throw new ProblemException(at, "no file can be called '" + typed + "'; check its name");
        }
        if (FileNames.leadsOutside(folder, file)) {
            throw new ProblemException(
                    at, "'" + typed + "' is outside the experiments folder; copy the file beside the experiment");
        }
        if (!Files.exists(file)) {
            throw new ProblemException(at, "there is no file '" + typed + "' beside the experiment; check its name");
        }
        if (!Files.isRegularFile(file) || !typed.matches("(?i).*\\.(csv|tsv|txt)")) {
            throw new ProblemException(at, "'" + typed + "' is not a .csv file; save the data as CSV");
        }
        return file;
    }

    private static List<Column> columns(String text, String file) {
        char delimiter = delimiter(text);
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<Column> columns = new ArrayList<>();
        Position at = new Position(file, 1, 1);
        int rows = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                at = new Position(file, (int) parser.getCurrentLineNumber(), 1);
                List<String> cells = record.stream()
                        .map(cell -> PADDING.matcher(cell).replaceAll(""))
                        .toList();
                if (cells.stream().allMatch(String::isEmpty)) {
                    continue;
                }
                if (rows++ == 0) {
                    columns = header(cells, delimiter, at);
                } else {
                    addRow(cells, columns, at);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new ProblemException(
                    new Position(file, at.line() + Math.min(rows, 1), 1),
                    "a quotation mark is not closed, or has text after it; put quotes around the whole cell or not at all");
        }
        if (rows < 2) {
            throw new ProblemException(at, "there is no data; the file needs a header and at least one row below it");
        }
        return columns.stream().filter(column -> !column.name().isEmpty()).toList();
    }

    /** Spreadsheets save CSV with semicolons where the decimal mark is a comma. The header shows which. */
    private static char delimiter(String text) {
        String header = text.lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElse("")
                .replaceAll("\"[^\"]*\"", "");
        return header.contains("\t") ? '\t' : header.contains(";") ? ';' : ',';
    }

    private static List<Column> header(List<String> headings, char delimiter, Position at) {
        if (headings.stream().allMatch(heading -> heading.isEmpty() || Column.isNumber(heading))) {
            throw new ProblemException(at, "the first line holds numbers; add a header that names the columns");
        }
        List<Column> columns = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (String heading : headings) {
            String name = heading.isEmpty() ? "" : RNames.from(heading);
            if (!name.isEmpty() && !names.add(name)) {
                throw new ProblemException(at, "two columns are called '" + name + "'; rename one");
            }
            columns.add(new Column(name, delimiter));
        }
        return columns;
    }

    private static void addRow(List<String> cells, List<Column> columns, Position at) {
        for (int i = 0; i < Math.max(cells.size(), columns.size()); i++) {
            String cell = i < cells.size() ? cells.get(i) : "";
            // R's write.csv leaves the first heading empty, above its row names.
            if (!cell.isEmpty()
                    && (i >= columns.size() || (i > 0 && columns.get(i).name().isEmpty()))) {
                throw new ProblemException(
                        at,
                        "the header has no name for cell " + (i + 1) + " ('" + cell + "'); the header must be the first"
                                + " line, with no title above it, and decimals need a point, not a comma");
            }
            if (i == 0 && TOTAL.matcher(cell).matches()) {
                throw new ProblemException(at, "this row is a total, and would be counted as data; remove it");
            }
            if (i < columns.size()) {
                columns.get(i).add(cell, at);
            }
        }
    }
}

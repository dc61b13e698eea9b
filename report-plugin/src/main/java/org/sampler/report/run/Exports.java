package org.sampler.report.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.sampler.expression.Vector;
import org.sampler.math.Decimals;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Type;

/** The CSV files that are published beside a page. */
public final class Exports {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

    private Exports() {}

    /** The draws of each step with {@code export = true}, by file name. */
    public static SortedMap<String, String> csv(Run run) {
        SortedMap<String, String> files = new TreeMap<>();
        for (Statement.Step step : run.experiment().steps()) {
            if (step.export()) {
                Map<String, Vector> columns = new LinkedHashMap<>();
                run.result(step).columns().forEach((name, values) -> columns.put(name, Vector.of(values)));
                files.put(step.name() + ".csv", table(columns));
            }
        }
        return files;
    }

    /**
     * Each data file as R's {@code read.csv} expects it, by its path. Only the columns that the experiment reads are
     * written, since the others may be private.
     */
    public static SortedMap<String, String> data(Experiment experiment) {

        SortedMap<String, String> files = new TreeMap<>();
        for (Statement statement : experiment.statements()) {
            if (statement instanceof Statement.Data data) {
                Map<String, Vector> columns = columnsRead(experiment, data);
                if (!columns.isEmpty()) {
                    files.put(data.file(), table(columns));
                }
            }
        }
        return files;
    }

    /** The columns that {@link #data} publishes of one file. */
    public static Map<String, Vector> columnsRead(Experiment experiment, Statement.Data data) {
        Map<String, Vector> columns = new LinkedHashMap<>(data.columns());
        columns.keySet().retainAll(experiment.fieldsRead().map(Expr.Field::name).collect(Collectors.toSet()));
        return columns;
    }

    private static String table(Map<String, Vector> columns) {
        StringBuilder text = new StringBuilder();
        int rows = columns.values().stream().mapToInt(Vector::length).max().orElse(0);
        try (CSVPrinter printer = FORMAT.print(text)) {
            printer.printRecord(columns.keySet());
            for (int row = 0; row < rows; row++) {
                for (Vector column : columns.values()) {
                    double value = column.get(row);
                    printer.print(
                            column.type() != Type.LOGICAL ? Decimals.exact(value) : value == 0 ? "FALSE" : "TRUE");
                }
                printer.println();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}

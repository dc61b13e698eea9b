package org.sampler.report.experiment;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Vector;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.Type;

/** The cells of one CSV column, as they become numbers or logical values. */
final class Column {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][+-]?\\d++)?");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern LOGICAL = Pattern.compile("(?i:true|false)|T|F");

    private final String name;
    private final char delimiter;
    private final DoubleStream.Builder values = DoubleStream.builder();
    private @Nullable Type type;
    private @Nullable Problem unreadable;
    private @Nullable Problem ambiguous;
    private char decimalMark;
    private boolean markIsCertain;

    Column(String name, char delimiter) {
        this.name = name;
        this.delimiter = delimiter;
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    String name() {
        return name;
    }

    void add(String typed, Position at) {
        if (unreadable != null) {
            return;
        }
        String cell = typed.replace('\u2212', '-');
        if (isNumber(cell) && type != Type.LOGICAL) {
            type = Type.DOUBLE;
            noteDecimalMark(cell, at);
            values.add(Double.parseDouble(cell.replace(',', '.')));
        } else if (LOGICAL.matcher(cell).matches() && type != Type.DOUBLE) {
            type = Type.LOGICAL;
            values.add(cell.startsWith("T") || cell.startsWith("t") ? 1 : 0);
        } else if (cell.isEmpty() || cell.equals("NA")) {
            unreadable = problem(at, "has a missing value; fill it in, or remove the row");
        } else {
            unreadable = problem(at, "holds '" + cell + "', which is not a number; write plain numbers such as 1234.5");
        }
    }

    /** {@code 1,234} may be a thousand or a little over one. It is read only where another cell shows which. */
    private void noteDecimalMark(String cell, Position at) {
        char mark = cell.contains(",") ? ',' : '.';
        if (cell.indexOf(mark) < 0) {
            return;
        }
        if (decimalMark != 0 && decimalMark != mark) {
            unreadable =
                    problem(at, "mixes points and commas, as in '" + cell + "'; write plain numbers such as 1234.5");
        }
        decimalMark = mark;
        markIsCertain |= (mark == '.' && delimiter != ';')
                || !MAYBE_THOUSANDS.matcher(cell).matches();
        if (!markIsCertain && ambiguous == null) {
            ambiguous = problem(
                    at,
                    "holds '" + cell + "', where '" + mark
                            + "' may mark decimals or thousands; save the file with commas"
                            + " between cells, decimal points and no thousands separators");
        }
    }

    /** Why the column cannot be used. That matters only to an experiment that uses it. */
    Optional<Problem> problem() {
        return Optional.ofNullable(unreadable != null || markIsCertain ? unreadable : ambiguous);
    }

    Vector values() {
        return Vector.of(Objects.requireNonNull(type), values.build().toArray());
    }

    private Problem problem(Position at, String fault) {
        return new Problem(at, "column '" + name + "' " + fault);
    }
}

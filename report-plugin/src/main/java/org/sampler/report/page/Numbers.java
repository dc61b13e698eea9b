package org.sampler.report.page;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import org.sampler.expression.Vector;
import org.sampler.math.Decimals;
import org.sampler.syntax.Type;

/** Numbers as a page shows them. */
final class Numbers {
    private Numbers() {}

    /** Each element to its own digits. Unlike R, a count of 100000 does not turn into 1e+05. */
    static List<String> each(Vector vector, int digits) {
        return Arrays.stream(vector.toArray())
                .mapToObj(x -> vector.type() == Type.LOGICAL ? logical(x) : format(x, digits))
                .toList();
    }

    static String format(double x, int digits) {
        return x == Math.rint(x) && Math.abs(x) < 1e15 ? Long.toString((long) x) : Decimals.format(x, digits);
    }

    /** A table's column. As in R, all its numbers get the decimals that the most demanding one needs. */
    static List<String> column(Vector vector, int digits) {
        List<String> each = each(vector, digits);
        if (vector.type() == Type.LOGICAL || each.stream().anyMatch(text -> text.contains("e"))) {
            return each;
        }
        int decimals = each.stream()
                .mapToInt(text -> text.contains(".") ? text.length() - text.indexOf('.') - 1 : 0)
                .max()
                .orElse(0);
        return Arrays.stream(vector.toArray()).mapToObj(x -> fixed(x, decimals)).toList();
    }

    static String fixed(double x, int decimals) {
        return Double.isFinite(x)
                ? new BigDecimal(x).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString()
                : Decimals.format(x);
    }

    /** A number down to the place of the second significant digit of its error. */
    static String asPreciseAs(double x, double error) {
        if (!(error > 0 && Double.isFinite(error) && Double.isFinite(x))) {
            return format(x, Decimals.R_DIGITS);
        }
        BigDecimal twoDigits = new BigDecimal(error).round(new MathContext(2));
        int decimals = twoDigits.scale() + 2 - twoDigits.precision();
        BigDecimal rounded = new BigDecimal(x).setScale(decimals, RoundingMode.HALF_EVEN);
        return Math.abs(decimals) > 9 && rounded.signum() != 0 && rounded.precision() < Math.abs(decimals)
                ? Decimals.scientific(rounded)
                : rounded.toPlainString();
    }

    private static String logical(double x) {
        return Double.isNaN(x) ? "NA" : x == 0 ? "FALSE" : "TRUE";
    }
}

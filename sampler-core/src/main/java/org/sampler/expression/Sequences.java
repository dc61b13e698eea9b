package org.sampler.expression;

import java.util.Arrays;
import java.util.List;
import org.sampler.math.Decimals;
import org.sampler.stats.Summaries;
import org.sampler.syntax.Type;

/** Builds vectors: {@code :}, {@code seq}, {@code rep} and {@code c}. */
final class Sequences {
    private Sequences() {}

    static Vector range(double from, double to) {
        if (!Double.isFinite(from) || !Double.isFinite(to)) {
            throw new IllegalArgumentException("both ends of a sequence must be finite");
        }
        double[] values = steps(from, from <= to ? 1 : -1, Math.floor(Math.abs(to - from) + 1 + Math.ulp(1f)));
        return Vector.of(isInteger(from) && isInteger(values[values.length - 1]) ? Type.INTEGER : Type.DOUBLE, values);
    }

    static Vector upTo(double length) {
        return Vector.of(Type.INTEGER, steps(1, 1, length));
    }

    private static boolean isInteger(double x) {
        return x == (int) x && x != Integer.MIN_VALUE;
    }

    private static double[] steps(double from, double by, double length) {
        double[] values = Vector.allocate(length);
        for (int i = 0; i < values.length; i++) {
            values[i] = from + i * by;
        }
        return values;
    }

    static Vector seq(Arguments arguments) {
        // R dispatches on the first argument written.
        arguments.evaluateFirst();
        boolean sized = arguments.has("length.out") || arguments.has("along.with");
        if (arguments.has("from") && !arguments.has("to") && !arguments.has("by") && !sized) {
            Vector only = arguments.vector("from");
            return only.length() == 1 && only.type() != Type.LOGICAL ? range(1, only.get(0)) : upTo(only.length());
        }
        double length = sized ? length(arguments) : 0;
        double from = finite(arguments, "from");
        double to = finite(arguments, "to");
        double by = finite(arguments, "by");
        if (!sized && !arguments.has("by")) {
            return range(from, to);
        }
        double[] values;
        if (!sized) {
            values = stepping(from, to, by);
        } else if (!arguments.has("to")) {
            values = steps(from, by, length);
        } else if (!arguments.has("from")) {
            values = Ordering.reversed(steps(to, -by, length));
        } else if (!arguments.has("by")) {
            values = steps(from, length > 1 ? (to - from) / (length - 1) : 0, length);
            if (length > 1) {
                values[values.length - 1] = to;
            }
        } else {
            throw new IllegalArgumentException("from, to, by and length.out are one too many; leave one out");
        }
        boolean integers = true;
        for (String name : List.of("from", "to", "by")) {
            integers &= !arguments.has(name) || arguments.vector(name).type() == Type.INTEGER;
        }
        for (int i = 0; integers && i < values.length; i++) {
            integers = isInteger(values[i]);
        }
        return Vector.of(integers || values.length == 0 ? Type.INTEGER : Type.DOUBLE, values);
    }

    private static double length(Arguments arguments) {
        if (arguments.has("along.with")) {
            return arguments.vector("along.with").length();
        }
        double whole = arguments.count("length.out");
        return whole < arguments.number("length.out") ? whole + 1 : whole;
    }

    private static double finite(Arguments arguments, String name) {
        double value = arguments.number(name);
        if (Double.isInfinite(value) || arguments.vector(name).type() == Type.LOGICAL) {
            throw new IllegalArgumentException(name + " must be a finite number, and not TRUE or FALSE");
        }
        return value;
    }

    private static double[] stepping(double from, double to, double by) {
        double count = from == to ? 0 : (to - from) / by;
        if (count < 0 || (by == 0 && from != to)) {
            throw new IllegalArgumentException("steps of " + Decimals.format(by) + " never lead from "
                    + Decimals.format(from) + " to " + Decimals.format(to) + "; change the sign or size of by");
        }
        boolean sameEnds = Math.abs(to - from) < 100 * Math.ulp(1.0) * Math.max(Math.abs(from), Math.abs(to));
        double[] values = steps(from, by, sameEnds ? 1 : Math.floor(count + 1e-10) + 1);
        int last = values.length - 1;
        values[last] = by > 0 ? Math.min(values[last], to) : Math.max(values[last], to);
        return values;
    }

    static Vector rep(Arguments arguments) {
        arguments.evaluateAsWritten();
        Vector x = arguments.vector("x");
        double[] values = x.toArray();
        if (arguments.has("each")) {
            values = repeated(values, recycled(new double[] {arguments.count("each")}, values.length));
        }
        if (arguments.has("length.out")) {
            values = recycled(values, arguments.count("length.out"));
        } else if (arguments.vector("times").length() == 1) {
            values = recycled(values, values.length * arguments.count("times"));
        } else {
            values = repeated(values, arguments.vector("times").toArray());
        }
        return Vector.of(x.type(), values);
    }

    private static double[] repeated(double[] values, double[] times) {
        if (times.length != values.length || !(Summaries.min(times) >= 0)) {
            throw new IllegalArgumentException("times must be one count, or one for each of the " + values.length
                    + " elements, and none negative");
        }
        double length = 0;
        for (double count : times) {
            length += Math.floor(count);
        }
        double[] result = Vector.allocate(length);
        for (int i = 0, next = 0; i < values.length; next += (int) times[i++]) {
            Arrays.fill(result, next, next + (int) times[i], values[i]);
        }
        return result;
    }

    static double[] recycled(double[] values, double length) {
        if (values.length == 0 && length > 0) {
            throw new IllegalArgumentException("an empty vector cannot fill a length; give it a value");
        }
        double[] result = Vector.allocate(length);
        System.arraycopy(values, 0, result, 0, Math.min(values.length, result.length));
        for (int filled = values.length; filled < result.length; filled *= 2) {
            System.arraycopy(result, 0, result, filled, Math.min(filled, result.length - filled));
        }
        return result;
    }

    static Vector concatenate(List<Vector> parts) {
        if (parts.size() == 1) {
            return Vector.of(parts.get(0).type(), parts.get(0).toArray());
        }
        double length = 0;
        Type type = Type.LOGICAL;
        for (Vector part : parts) {
            length += part.length();
            type = type.with(part.type());
        }
        double[] values = Vector.allocate(length);
        int next = 0;
        for (Vector part : parts) {
            System.arraycopy(part.toArray(), 0, values, next, part.length());
            next += part.length();
        }
        return Vector.of(type, values);
    }
}

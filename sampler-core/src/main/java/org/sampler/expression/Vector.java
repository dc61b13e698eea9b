package org.sampler.expression;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sampler.math.Decimals;
import org.sampler.syntax.Type;

/**
 * Numbers or logical values, all held as doubles. NaN also stands for R's NA, which a comparison with NaN gives.
 * Arrays are shared, never copied, so nobody may write to one that a vector holds.
 */
public final class Vector implements Value {
    /** The most elements in one vector. */
    public static final int MAX_LENGTH = 100_000_000;

    private static final Vector TRUE = of(Type.LOGICAL, 1);
    private static final Vector FALSE = of(Type.LOGICAL, 0);

    private final double[] values;
    private final Type type;
    private final int rows;
    private final double @Nullable [] levels;

    private Vector(double[] values, Type type, int rows, double @Nullable [] levels) {
        this.values = values;
        this.type = type;
        this.rows = rows;
        this.levels = levels;
    }

    public static Vector of(double... values) {
        return of(Type.DOUBLE, values);
    }

    public static Vector of(Type type, double... values) {
        return new Vector(values, type, 0, null);
    }

    public static Vector logical(boolean value) {
        return value ? TRUE : FALSE;
    }

    /** Whole numbers: integers if R's can hold them all, else doubles. */
    static Vector whole(double... values) {
        return of(fitIntegers(values) ? Type.INTEGER : Type.DOUBLE, values);
    }

    static boolean fitIntegers(double[] values) {
        for (double value : values) {
            if (Math.abs(value) > Integer.MAX_VALUE) {
                return false;
            }
        }
        return true;
    }

    static Vector table(double[] counts, double[] levels) {
        return new Vector(counts, Type.INTEGER, 0, levels);
    }

    static Vector matrix(Type type, double[] values, int rows) {
        return new Vector(values, type, rows, null);
    }

    /** Room for a result, unless it is too long. */
    static double[] allocate(double length) {
        checkLength(length);
        return new double[(int) length];
    }

    static void checkLength(double length) {
        if (!(length <= MAX_LENGTH)) {
            throw new IllegalArgumentException("the result would have " + Decimals.format(length)
                    + " elements, and a vector holds at most 1e+08; ask for fewer, or use a step, which keeps only"
                    + " what it accepts");
        }
    }

    public int length() {
        return values.length;
    }

    /** Counting from 0. */
    public double get(int index) {
        return values[index];
    }

    /** The vector's own array. */
    public double[] toArray() {
        return values;
    }

    public Type type() {
        return type;
    }

    /** For {@code table(v)}, and arithmetic on it: the value of v that each element is about. */
    public Optional<double[]> levels() {
        return Optional.ofNullable(levels);
    }

    /** Whether R would have a matrix here. Its elements are in R's order, column by column. */
    public boolean isMatrix() {
        return rows > 0;
    }

    /** Whether R lets arithmetic combine the two. It does not recycle a matrix or a table. */
    boolean conformsTo(Vector other) {
        if (!isArray() || other.length() == 0) {
            return true;
        }
        return other.isArray()
                ? rows == other.rows && length() == other.length()
                : length() >= other.length() || length() == 1;
    }

    /** These elements as a matrix or table, if they were computed one for one from such. */
    Vector arrangedAs(Vector source) {
        return source.isArray() && !isArray() && source.length() == length()
                ? new Vector(values, type, source.rows, source.levels)
                : this;
    }

    private boolean isArray() {
        return rows > 0 || levels != null;
    }

    @Override
    public String describe() {
        return length() == 0 ? "an empty vector" : length() == 1 ? Decimals.format(get(0)) : length() + " values";
    }
}

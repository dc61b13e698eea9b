package org.sampler.rejection;

import java.util.Arrays;

/** Columns of kept draws, which grow during a run. */
public final class Table {
    private static final double[] EMPTY = {};
    private static final int FIRST_CAPACITY = 16;
    static final int SMALL = 4096;

    private final double[][] columns;
    private final boolean[] numeric;
    private final boolean[] holdsOthers;
    private long expected;
    private int size;
    private int capacity;

    /** @param expected the final number of rows, or 0 if that is unknown */
    Table(int width, long expected) {
        this.columns = new double[width][];
        this.numeric = new boolean[width];
        this.holdsOthers = new boolean[width];
        this.expected = expected;
        Arrays.fill(columns, EMPTY);
    }

    /** Revises the final number of rows, which spares a long table the copies of doubling. */
    void expect(long rows) {
        expected = rows;
    }

    void add(Trial trial) {
        if (size == capacity) {
            grow(size + 1L);
        }
        for (int column = 0; column < columns.length; column++) {
            double value = trial.values[column];
            if (Double.isNaN(value)) {
                trial.keptNaN(column);
                holdsOthers[column] = true;
            }
            if (!numeric[column]) {
                numeric[column] = !trial.isLogical(column);
            }
            columns[column][size] = value;
        }
        size++;
    }

    /** Adds to a table of one column that already holds a number. */
    void addNumbers(double[] numbers, int count) {
        if (count > capacity - size) {
            grow((long) size + count);
        }
        System.arraycopy(numbers, 0, columns[0], size, count);
        size += count;
    }

    void addAll(Table other) {
        if (other.size > capacity - size) {
            grow((long) size + other.size);
        }
        for (int column = 0; column < columns.length; column++) {
            System.arraycopy(other.columns[column], 0, columns[column], size, other.size);
            numeric[column] |= other.numeric[column];
            holdsOthers[column] |= other.holdsOthers[column];
        }
        size += other.size;
    }

    public int width() {
        return columns.length;
    }

    /** The table's own array. It holds NaN where the draw was not a single number. */
    public double[] column(int index) {
        return columns[index];
    }

    public boolean holdsSingleNumbers(int index) {
        return !holdsOthers[index];
    }

    public boolean isLogical(int index) {
        return size > 0 && !numeric[index];
    }

    void trim() {
        if (size < capacity) {
            resize(size);
        }
    }

    private void grow(long needed) {
        Heap.require(needed, columns.length, "kept trials");
        // Committing all the memory waits until the run has shown that it accepts anything.
        boolean commit = expected >= needed && (size >= SMALL || expected <= SMALL);
        long doubled = Math.min(Math.max(FIRST_CAPACITY, 2L * capacity), Heap.MAX_ROWS);
        resize((int) (commit ? expected : Math.max(needed, doubled)));
    }

    private void resize(int rows) {
        for (int column = 0; column < columns.length; column++) {
            columns[column] = Heap.resize(columns[column], rows, columns.length, "kept trials");
        }
        capacity = rows;
    }
}

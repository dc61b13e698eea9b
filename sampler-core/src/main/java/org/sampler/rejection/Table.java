package org.sampler.rejection;

import java.util.Arrays;

/** Growing columns of kept draws. */
final class Table {
    private static final double[] EMPTY = {};
    private static final int FIRST_CAPACITY = 16;
    private static final int SMALL = 4096;

    private final double[][] columns;
    private final long expected;
    private int size;
    private int capacity;

    /** @param expected the final number of rows, or 0 if that is unknown */
    Table(int width, long expected) {
        this.columns = new double[width][];
        this.expected = expected;
        Arrays.fill(columns, EMPTY);
    }

    void add(Trial trial) {
        if (size == capacity) {
            grow(size + 1L);
        }
        for (int column = 0; column < columns.length; column++) {
            double value = trial.values[column];
            if (Double.isNaN(value)) {
                trial.keptNaN(column);
            }
            columns[column][size] = value;
        }
        size++;
    }

    void addAll(Table other) {
        if (other.size > capacity - size) {
            grow((long) size + other.size);
        }
        for (int column = 0; column < columns.length; column++) {
            System.arraycopy(other.columns[column], 0, columns[column], size, other.size);
        }
        size += other.size;
    }

    double[][] columns() {
        if (size < capacity) {
            resize(size);
        }
        return columns;
    }

    private void grow(long needed) {
        Heap.require(needed, columns.length, "kept trials");
        // Committing all the memory waits until the run has shown that it accepts anything.
        boolean commit = expected >= needed && (size >= SMALL || expected <= SMALL);
        long doubled = Math.min(Math.max(FIRST_CAPACITY, 2L * capacity), Heap.MAX_ROWS);
        resize((int) (commit ? expected : Math.max(needed, doubled)));
    }

    private void resize(int rows) {
        try {
            for (int column = 0; column < columns.length; column++) {
                columns[column] = Arrays.copyOf(columns[column], rows);
            }
        } catch (OutOfMemoryError e) {
            throw Heap.exhausted(rows, columns.length, "kept trials");
        }
        capacity = rows;
    }
}

package org.sampler.distribution;

import java.util.random.RandomGenerator;

/** Finds the first cumulative probability to reach a uniform, starting from a guide table (Chen and Asau, 1974). */
final class InversionTable {
    private static final int CELLS = 128;

    private final double[] cumulative;
    private final int[] guide = new int[CELLS];

    /** Keeps the array, whose last element it raises to 1. */
    InversionTable(double[] cumulative) {
        this.cumulative = cumulative;
        cumulative[cumulative.length - 1] = 1;
        for (int cell = 0, index = 0; cell < CELLS; cell++) {
            while (cumulative[index] < (double) cell / CELLS) {
                index++;
            }
            guide[cell] = index;
        }
    }

    int indexOf(double u) {
        int index = guide[(int) (u * CELLS)];
        while (u > cumulative[index]) {
            index++;
        }
        return index;
    }

    /** Draws an index, taking the last to mean "past the table": that uniform is replaced. */
    int sampleBeforeLast(RandomGenerator random) {
        int index;
        do {
            index = indexOf(random.nextDouble());
        } while (index == cumulative.length - 1);
        return index;
    }
}

package org.sampler.distribution;

import java.util.random.RandomGenerator;

/** Finds the first cumulative probability to reach a uniform, starting from a guide table (Chen and Asau, 1974). */
final class InversionTable {
    private static final int MOST_CELLS = 128;

    private final double[] cumulative;
    private final int[] guide;

    InversionTable(double[] cumulative) {
        this(cumulative, MOST_CELLS);
    }

    /** Keeps the array, whose last element it raises to 1. Few draws get a short guide. */
    InversionTable(double[] cumulative, int draws) {
        this.cumulative = cumulative;
        guide = new int[Integer.highestOneBit(Math.min(draws, MOST_CELLS) | 1)];
        cumulative[cumulative.length - 1] = 1;
        for (int cell = 0, index = 0; cell < guide.length; cell++) {
            while (cumulative[index] * guide.length < cell) {
                index++;
            }
            guide[cell] = index;
        }
    }

    int indexOf(double u) {
        int index = guide[(int) (u * guide.length)];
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

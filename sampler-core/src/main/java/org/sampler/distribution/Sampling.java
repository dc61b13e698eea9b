package org.sampler.distribution;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/** R's {@code sample.int}, with indices that count from 0. */
public final class Sampling {
    /** R's limit, below which every index is a double. */
    private static final double LARGEST_POPULATION = 4.5e15;

    /** Above this population, a sample of up to half of it is drawn by discarding repeats. */
    private static final long LARGEST_SHUFFLED = 10_000_000;

    private Sampling() {}

    /** Draws {@code size} of n equally likely indices. */
    public static long[] indices(RandomGenerator random, long n, int size, boolean replace) {
        checkSize(n, size, replace);
        if (replace || size < 2) {
            long[] drawn = new long[size];
            for (int i = 0; i < size; i++) {
                drawn[i] = random.nextLong(n);
            }
            return drawn;
        }
        return n > LARGEST_SHUFFLED && size <= n / 2
                ? discardingRepeats(random, n, size)
                : shuffling(random, (int) n, size);
    }

    /** Draws {@code size} indices of {@code prob}, in proportion to its weights. They need not add up to 1. */
    public static long[] indices(RandomGenerator random, double[] prob, int size, boolean replace) {
        checkSize(prob.length, size, replace);
        double[] shares = shares(prob, replace ? 1 : Math.max(size, 1));
        if (!replace && size > 1) {
            return new RankedWeights(shares).withoutReplacement(random, size);
        }
        Sampler sampler = oneAtATime(shares, replace, size);
        long[] drawn = new long[size];
        for (int i = 0; i < size; i++) {
            drawn[i] = (long) sampler.sample(random);
        }
        return drawn;
    }

    /** Each draw is that of {@code indices(random, prob, 1, replace)}, with the set-up done once. */
    public static Sampler weighted(double[] prob, boolean replace) {
        checkSize(prob.length, 1, replace);
        return oneAtATime(shares(prob, 1), replace, Integer.MAX_VALUE);
    }

    private static Sampler oneAtATime(double[] shares, boolean replace, int draws) {
        return replace && AliasTable.suits(shares)
                ? new AliasTable(shares)
                : new RankedWeights(shares).withReplacement(draws);
    }

    private static void checkSize(long n, int size, boolean replace) {
        Parameters.nonNegative("size", size);
        Parameters.require(n >= 0 && n <= LARGEST_POPULATION, "the population", "between 0 and 4.5e15", (double) n);
        if (size > 0 && n == 0) {
            throw new IllegalArgumentException("cannot take a sample from an empty population");
        }
        if (size > n && !replace) {
            throw new IllegalArgumentException("cannot take a sample of " + size + " from a population of " + n
                    + " without replacement; add replace = TRUE or take fewer");
        }
    }

    private static double[] shares(double[] prob, int positivesNeeded) {
        double total = 0;
        int positives = 0;
        for (double weight : prob) {
            total += Parameters.nonNegative("prob", Parameters.finite("prob", weight));
            positives += weight > 0 ? 1 : 0;
        }
        if (positives < positivesNeeded) {
            throw new IllegalArgumentException(
                    "too few positive weights: prob has " + positives + ", but this sample needs " + positivesNeeded);
        }
        Parameters.finite("the sum of prob", total);
        double[] shares = new double[prob.length];
        for (int i = 0; i < shares.length; i++) {
            shares[i] = prob[i] / total;
        }
        return shares;
    }

    /** Fills the place of each index drawn with the last one left. */
    private static long[] shuffling(RandomGenerator random, int n, int size) {
        long[] drawn = new long[size];
        if (size < n / 64) {
            Map<Integer, Integer> moved = new HashMap<>();
            for (int i = 0, last = n - 1; i < size; i++, last--) {
                int place = (int) random.nextLong(last + 1L);
                drawn[i] = moved.getOrDefault(place, place);
                moved.put(place, moved.getOrDefault(last, last));
            }
            return drawn;
        }
        int[] left = new int[n];
        Arrays.setAll(left, i -> i);
        for (int i = 0, last = n - 1; i < size; i++, last--) {
            int place = (int) random.nextLong(last + 1L);
            drawn[i] = left[place];
            left[place] = left[last];
        }
        return drawn;
    }

    private static long[] discardingRepeats(RandomGenerator random, long n, int size) {
        long[] drawn = new long[size];
        // An open-addressed set of index + 1. A set of boxes would take eight times the memory of the sample.
        long[] seen = new long[size + size / 2 + 1];
        for (int count = 0; count < size; ) {
            long index = random.nextLong(n);
            int slot = Math.floorMod(index * 0x9e3779b97f4a7c15L, seen.length);
            while (seen[slot] != 0 && seen[slot] != index + 1) {
                slot = slot + 1 == seen.length ? 0 : slot + 1;
            }
            if (seen[slot] == 0) {
                seen[slot] = index + 1;
                drawn[count++] = index;
            }
        }
        return drawn;
    }
}

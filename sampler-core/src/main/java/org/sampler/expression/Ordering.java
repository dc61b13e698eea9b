package org.sampler.expression;

import java.util.Arrays;
import java.util.List;
import org.sampler.stats.Summaries;
import org.sampler.syntax.Type;

/** Rearranges vectors. */
final class Ordering {
    private static final int RADIX_PAYS = 20_000;

    private Ordering() {}

    static double[] reversed(double[] x) {
        double[] reversed = new double[x.length];
        for (int i = 0; i < x.length; i++) {
            reversed[i] = x[x.length - 1 - i];
        }
        return reversed;
    }

    /** R's sort drops NaN. */
    static double[] sorted(double[] x) {
        double[] values = withoutNaN(x);
        if (values.length < RADIX_PAYS) {
            double[] sorted = values.clone();
            Arrays.sort(sorted);
            return sorted;
        }
        double[] sorted = order(List.of(Vector.of(values)), false).toArray();
        Arrays.setAll(sorted, i -> values[(int) sorted[i] - 1]);
        return sorted;
    }

    static double[] withoutNaN(double[] x) {
        return Double.isNaN(Summaries.min(x))
                ? Arrays.stream(x).filter(value -> !Double.isNaN(value)).toArray()
                : x;
    }

    /** Later keys break ties, remaining ties keep their order, and NaN goes last either way. */
    static Vector order(List<Vector> keys, boolean decreasing) {
        int length = keys.isEmpty() ? 0 : keys.get(0).length();
        int[] places = new int[length];
        Arrays.setAll(places, i -> i);
        for (int k = keys.size() - 1; k >= 0; k--) {
            if (keys.get(k).length() != length) {
                throw new IllegalArgumentException(
                        "the keys differ in length; to reverse the order write decreasing = TRUE");
            }
            long[] ranks = new long[length];
            for (int i = 0; i < length; i++) {
                double value = keys.get(k).get(places[i]);
                ranks[i] = rank(decreasing ? -value : value);
            }
            places = sortedBy(ranks, places);
        }
        double[] order = new double[length];
        for (int i = 0; i < length; i++) {
            order[i] = places[i] + 1;
        }
        return Vector.of(Type.INTEGER, order);
    }

    /** Bits whose unsigned order is that of the numbers, with the two zeros alike and NaN last. */
    private static long rank(double value) {
        long bits = Double.doubleToLongBits(value + 0.0);
        return bits ^ ((bits >> 63) | Long.MIN_VALUE);
    }

    /** A radix sort from the lowest digit up, which is stable. It overwrites both arrays. */
    private static int[] sortedBy(long[] keys, int[] items) {
        int width = keys.length < 200 ? 4 : keys.length < RADIX_PAYS ? 8 : 11;
        int mask = (1 << width) - 1;
        long[][] ranks = {keys, new long[keys.length]};
        int[][] places = {items, new int[keys.length]};
        int side = 0;
        for (int shift = 0; shift < Long.SIZE && keys.length > 1; shift += width) {
            long[] from = ranks[side];
            int[] starts = new int[mask + 2];
            for (long rank : from) {
                starts[((int) (rank >>> shift) & mask) + 1]++;
            }
            if (starts[((int) (from[0] >>> shift) & mask) + 1] == from.length) {
                continue; // every key has this digit
            }
            for (int digit = 0; digit < mask; digit++) {
                starts[digit + 1] += starts[digit];
            }
            for (int i = 0; i < from.length; i++) {
                int next = starts[(int) (from[i] >>> shift) & mask]++;
                ranks[1 - side][next] = from[i];
                places[1 - side][next] = places[side][i];
            }
            side = 1 - side;
        }
        return places[side];
    }

    /** Each value where it first occurs. */
    static double[] unique(double[] x) {
        // Open addressing on primitives: a set of boxes takes ten times the memory.
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(x.length + x.length / 2 + 1);
        int[] slots = new int[1 << bits];
        double[] distinct = new double[x.length];
        int count = 0;
        for (double value : x) {
            long rank = rank(value);
            int slot = (int) (((rank ^ (rank >>> 32)) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - bits));
            while (slots[slot] != 0 && rank(distinct[slots[slot] - 1]) != rank) {
                slot = (slot + 1) & (slots.length - 1);
            }
            if (slots[slot] == 0) {
                distinct[count] = value;
                slots[slot] = ++count;
            }
        }
        return Arrays.copyOf(distinct, count);
    }

    /** The place of the first least value of sign * x, passing over NaN. */
    static Vector whichLeast(double[] x, int sign) {
        int best = -1;
        for (int i = 0; i < x.length; i++) {
            if (best < 0 ? !Double.isNaN(x[i]) : sign * x[i] < sign * x[best]) {
                best = i;
            }
        }
        return best < 0 ? Vector.of(Type.INTEGER) : Vector.of(Type.INTEGER, best + 1);
    }
}

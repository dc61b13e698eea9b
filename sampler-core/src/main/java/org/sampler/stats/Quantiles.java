package org.sampler.stats;

import java.util.Arrays;

/** Sample quantiles of type 7 (Hyndman and Fan, 1996), R's default. The data must hold a value, and no NaN. */
public final class Quantiles {
    private static final int SMALL = 32;

    private Quantiles() {}

    /** Takes time linear in the data, for a few probabilities. */
    public static double[] of(double[] x, double... probabilities) {
        int[] ranks = new int[2 * probabilities.length];
        for (int i = 0; i < probabilities.length; i++) {
            double index = index(x, probabilities[i]);
            ranks[2 * i] = (int) index - 1;
            ranks[2 * i + 1] = (int) Math.ceil(index) - 1;
        }
        Arrays.sort(ranks);
        Candidates candidates = Candidates.of(x, ranks);
        double[] placed = candidates.values();
        place(placed, 0, placed.length, candidates.ranks(), 64);
        double[] quantiles = new double[probabilities.length];
        for (int i = 0; i < quantiles.length; i++) {
            double index = index(x, probabilities[i]);
            int below = candidates.ranks()[Arrays.binarySearch(ranks, (int) index - 1)];
            quantiles[i] = interpolate(placed, below, index);
        }
        return quantiles;
    }

    public static double ofSorted(double[] sorted, double probability) {
        double index = index(sorted, probability);
        return interpolate(sorted, (int) index - 1, index);
    }

    /** Goes from the value at a place towards the next, by the fraction of the index. */
    private static double interpolate(double[] placed, int place, double index) {
        double share = index - Math.floor(index);
        double below = placed[place];
        double above = share > 0 ? placed[place + 1] : below;
        return below == above ? below : (1 - share) * below + share * above;
    }

    private static double index(double[] x, double probability) {
        if (x.length == 0) {
            throw new IllegalArgumentException("there are no values to take a quantile of");
        }
        if (!(probability >= 0 && probability <= 1)) {
            throw new IllegalArgumentException("probs must be between 0 and 1");
        }
        return 1 + (x.length - 1) * probability;
    }

    /** Hoare's selection: a quicksort that skips the parts holding no wanted rank, and gives up on bad pivots. */
    private static void place(double[] x, int from, int to, int[] ranks, int patience) {
        int found = Arrays.binarySearch(ranks, from);
        int next = found >= 0 ? found : -found - 1;
        if (next == ranks.length || ranks[next] >= to) {
            return;
        }
        if (to - from < SMALL || patience == 0) {
            Arrays.sort(x, from, to);
            return;
        }
        double middle = x[(from + to) >>> 1];
        double pivot = Math.max(Math.min(x[from], middle), Math.min(Math.max(x[from], middle), x[to - 1]));
        int left = from;
        int right = to - 1;
        while (left <= right) {
            while (x[left] < pivot) {
                left++;
            }
            while (x[right] > pivot) {
                right--;
            }
            if (left <= right) {
                double swapped = x[left];
                x[left++] = x[right];
                x[right--] = swapped;
            }
        }
        place(x, from, right + 1, ranks, patience - 1);
        place(x, left, to, ranks, patience - 1);
    }
}

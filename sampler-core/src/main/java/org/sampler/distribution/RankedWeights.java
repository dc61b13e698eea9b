package org.sampler.distribution;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.sampler.random.RStream;

/** Weighted draws by inversion, one uniform each, with the heaviest weights first. */
final class RankedWeights {
    private final double[] shares;
    private final int[] indices;

    /** Sorts the array in place by heapsort. That is not stable, and the order it gives to ties decides R's draws. */
    RankedWeights(double[] shares) {
        this.shares = shares;
        indices = new int[shares.length];
        Arrays.setAll(indices, i -> i);
        for (int root = shares.length / 2 - 1; root >= 0; root--) {
            sink(root, shares.length);
        }
        for (int end = shares.length - 1; end > 0; end--) {
            swap(0, end);
            sink(0, end);
        }
    }

    /** Set up to suit about this many draws. */
    Sampler withReplacement(int draws) {
        double[] cumulative = shares.clone();
        for (int rank = 1; rank < cumulative.length; rank++) {
            cumulative[rank] += cumulative[rank - 1];
        }
        var table = new InversionTable(Arrays.copyOf(cumulative, positives()), draws);
        return random -> indices[table.indexOf(random.nextDouble())];
    }

    /** Keeps the weights left in a tree of partial sums, so that a draw takes logarithmic time. */
    long[] withoutReplacement(RandomGenerator random, int size) {
        int leaves = Integer.highestOneBit(2 * shares.length - 1);
        double[] sums = new double[2 * leaves];
        System.arraycopy(shares, 0, sums, leaves, shares.length);
        for (int node = leaves - 1; node > 0; node--) {
            sums[node] = sums[2 * node] + sums[2 * node + 1];
        }
        long[] drawn = new long[size];
        // R keeps the total by subtraction, whose rounding shows once the weights left are tiny.
        double subtracted = 1;
        for (int i = 0; i < size; i++) {
            double mass = (random instanceof RStream ? subtracted : sums[1]) * random.nextDouble();
            int node = 1;
            while (node < leaves) {
                node *= 2;
                if (sums[node] == 0 || (mass > sums[node] && sums[node + 1] > 0)) {
                    mass -= sums[node++];
                }
            }
            drawn[i] = indices[node - leaves];
            subtracted -= sums[node];
            for (sums[node] = 0; node > 1; node /= 2) {
                sums[node / 2] = sums[node] + sums[node ^ 1];
            }
        }
        return drawn;
    }

    private int positives() {
        int count = shares.length;
        while (shares[count - 1] == 0) {
            count--;
        }
        return count;
    }

    /** Restores a heap that has its lightest weight on top. */
    private void sink(int root, int end) {
        for (int parent = root, child = 2 * root + 1; child < end; parent = child, child = 2 * child + 1) {
            if (child + 1 < end && shares[child + 1] < shares[child]) {
                child++;
            }
            if (shares[parent] <= shares[child]) {
                return;
            }
            swap(parent, child);
        }
    }

    private void swap(int i, int j) {
        double share = shares[i];
        shares[i] = shares[j];
        shares[j] = share;
        int index = indices[i];
        indices[i] = indices[j];
        indices[j] = index;
    }
}

package org.sampler.benchmarks;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.sampler.distribution.Distribution;

/** A thousand equally likely bins, with the outer two halved again and again. Each holds its upper edge. */
final class Bins {
    private static final int EVEN = 1000;
    private static final int GUIDES = 1 << 14;
    private static final double FEWEST_EXPECTED = 20;

    private final Distribution distribution;
    private final double[] edges;
    private final double guidesPerUnit;
    /** For equal stretches of x, a bin at which to start looking. */
    private final int[] guides = new int[GUIDES];

    Bins(Distribution distribution, double draws) {
        this.distribution = distribution;
        DoubleStream even = IntStream.range(1, EVEN).mapToDouble(i -> distribution.quantile((double) i / EVEN));
        DoubleStream tails = DoubleStream.iterate(0.5 / EVEN, p -> p * draws >= FEWEST_EXPECTED, p -> p / 2)
                .flatMap(p -> DoubleStream.of(distribution.quantile(p), distribution.quantile(p, false, false)));
        double[] inner = DoubleStream.concat(even, tails)
                .filter(x -> distribution.cdf(x, false, false) * draws >= FEWEST_EXPECTED / 2)
                .sorted()
                .distinct()
                .toArray();
        edges = Arrays.copyOf(inner, inner.length + 1);
        edges[inner.length] = Double.POSITIVE_INFINITY;
        guidesPerUnit = GUIDES / (inner[inner.length - 1] - inner[0]);
        for (int guide = 1; guide < GUIDES; guide++) {
            guides[guide] = find(edges[0] + (guide - 0.01) / guidesPerUnit, guides[guide - 1]);
        }
    }

    int size() {
        return edges.length;
    }

    long[] count(double[] draws) {
        long[] counts = new long[edges.length];
        for (double x : draws) {
            counts[find(x, guides[Math.max(0, Math.min(GUIDES - 1, (int) ((x - edges[0]) * guidesPerUnit)))])]++;
        }
        return counts;
    }

    private int find(double x, int from) {
        int bin = from;
        while (x > edges[bin]) {
            bin++;
        }
        return bin;
    }

    double probability(int bin) {
        return distribution.cdf(edges[bin]) - (bin == 0 ? 0 : distribution.cdf(edges[bin - 1]));
    }

    boolean isInTail(int bin) {
        return distribution.cdf(edges[bin]) < 1.0 / EVEN
                || (bin > 0 && distribution.cdf(edges[bin - 1]) > 1 - 1.0 / EVEN);
    }
}

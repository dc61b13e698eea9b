package org.sampler.stats;

import java.util.Arrays;

/**
 * A copy of the values that might hold some ranks, and those ranks within it. Long data are counted into buckets first,
 * and only the buckets with a wanted rank are copied.
 */
@SuppressWarnings("ArrayRecordComponent")
record Candidates(double[] values, int[] ranks) {
    private static final int LONG = 1 << 15;
    private static final int BUCKETS = 4096;
    private static final int PROBES = 1024;

    /** The ranks count from 0, in increasing order. */
    static Candidates of(double[] x, int[] ranks) {
        if (x.length < LONG) {
            return new Candidates(x.clone(), ranks);
        }
        double[] probes = new double[PROBES];
        Arrays.setAll(probes, i -> x[i * (x.length / PROBES)]);
        Arrays.sort(probes);
        double from = probes[PROBES / 100];
        double perUnit = BUCKETS / (probes[PROBES - 1 - PROBES / 100] - from);
        return perUnit > 0 && Double.isFinite(perUnit)
                ? bucketed(x, ranks, from, perUnit)
                : new Candidates(x.clone(), ranks);
    }

    private static Candidates bucketed(double[] x, int[] ranks, double from, double perUnit) {
        int[] counts = new int[BUCKETS];
        for (double value : x) {
            counts[bucket(value, from, perUnit)]++;
        }
        boolean[] wanted = new boolean[BUCKETS];
        int[] newRanks = new int[ranks.length];
        int kept = 0;
        for (int bucket = 0, before = 0, next = 0; next < ranks.length; before += counts[bucket++]) {
            for (; next < ranks.length && ranks[next] - before < counts[bucket]; next++) {
                wanted[bucket] = true;
                newRanks[next] = kept + ranks[next] - before;
            }
            kept += wanted[bucket] ? counts[bucket] : 0;
        }
        double[] values = new double[kept];
        for (int i = 0, next = 0; next < kept; i++) {
            if (wanted[bucket(x[i], from, perUnit)]) {
                values[next++] = x[i];
            }
        }
        return new Candidates(values, newRanks);
    }

    private static int bucket(double value, double from, double perUnit) {
        return Math.max(0, Math.min(BUCKETS - 1, (int) ((value - from) * perUnit)));
    }
}

package org.sampler.rejection;

import java.util.Arrays;
import org.sampler.rejection.RejectionException.Culprit;

/** Refuses a request that cannot fit in memory. */
public final class Heap {
    /** The longest array that every JVM allows. */
    static final int MAX_ROWS = Integer.MAX_VALUE - 8;

    private static final long LIMIT = Runtime.getRuntime().maxMemory();
    private static final long MEGABYTE = 1 << 20;
    private static final double USABLE_SHARE = 0.8;

    private Heap() {}

    /** Refuses this many rows of numbers, described as {@code what}, if they cannot be held. */
    public static void require(long rows, long numbersEach, String what) {
        if (rows > MAX_ROWS) {
            throw new RejectionException(
                    Culprit.PLAN,
                    rows + " " + what + " are too many to hold: the most is " + MAX_ROWS + "; ask for fewer");
        }
        if ((double) rows * numbersEach * Double.BYTES > USABLE_SHARE * LIMIT) {
            throw exhausted(rows, numbersEach, what);
        }
    }

    /** A longer or shorter copy of one of this many columns. */
    public static double[] resize(double[] column, long rows, int columns, String what) {
        require(rows, columns, what);
        try {
            return Arrays.copyOf(column, (int) rows);
        } catch (OutOfMemoryError e) {
            throw exhausted(rows, columns, what);
        }
    }

    static RejectionException exhausted(long rows, long numbersEach, String what) {
        long megabytes = (long) Math.ceil((double) rows * numbersEach * Double.BYTES / MEGABYTE);
        return new RejectionException(
                Culprit.PLAN,
                rows + " " + what + " need " + megabytes + " MB, more than is free in Java's heap of "
                        + LIMIT / MEGABYTE + " MB; ask for fewer, or raise -Xmx (for Maven, in MAVEN_OPTS)");
    }
}

package org.sampler.rejection;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.sampler.distribution.Sampler;
import org.sampler.random.FastStream;

/** What a proposal really draws, learnt from a private stream. */
final class Proposals {
    /** The values that a proposal can take. */
    enum Lattice {
        REAL,
        WHOLE,
        /** A few values that are not whole, such as a grid. The target is taken to live on them alone. */
        ATOMS
    }

    private static final int COUNT = 4096;
    private static final int COUNT_OF_ATOMS = 32 * COUNT;
    private static final double LARGEST_WHOLE = 1e15;

    private final Sampler proposal;
    private final RandomGenerator random = FastStream.seeded(1951);
    private final double[] sorted;
    private final Lattice lattice;
    private final boolean tied;

    Proposals(Sampler proposal) {
        this.proposal = proposal;
        double[] first = draw(COUNT);
        int unique = 0;
        boolean whole = true;
        for (int i = 0; i < COUNT; i++) {
            whole &= first[i] == Math.rint(first[i]) && Math.abs(first[i]) < LARGEST_WHOLE;
            boolean repeated = (i > 0 && first[i] == first[i - 1]) || (i + 1 < COUNT && first[i] == first[i + 1]);
            unique += repeated ? 0 : 1;
        }
        this.lattice = whole ? Lattice.WHOLE : unique < COUNT / 4 ? Lattice.ATOMS : Lattice.REAL;
        this.sorted = lattice == Lattice.ATOMS ? draw(COUNT_OF_ATOMS) : first;
        this.tied = unique < COUNT - COUNT / 100;
    }

    double[] sorted() {
        return sorted;
    }

    Lattice lattice() {
        return lattice;
    }

    /** False when some values that are not whole recur, as no density describes that. */
    boolean hasDensity() {
        return lattice == Lattice.WHOLE || !tied;
    }

    double median() {
        return sorted[sorted.length / 2];
    }

    /** How many of this many further proposals fall strictly between two values. */
    int countBetween(double from, double to, long further) {
        int count = 0;
        for (long i = 0; i < further; i++) {
            double x = proposal.sample(random);
            count += x > from && x < to ? 1 : 0;
        }
        return count;
    }

    private double[] draw(int count) {
        double[] draws = new double[count];
        for (int i = 0; i < count; i++) {
            draws[i] = proposal.sample(random) + 0.0; // Makes -0 and 0 one value.
        }
        Arrays.sort(draws);
        return draws;
    }
}

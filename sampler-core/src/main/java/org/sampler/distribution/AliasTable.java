package org.sampler.distribution;

import java.util.random.RandomGenerator;
import org.sampler.random.RStream;
import org.sampler.random.SampleKind;

/** Weighted draws with replacement in constant time (Walker, 1977): a column, then its own index or its alias. */
final class AliasTable implements Sampler {
    /** R turns to this method when more weights than this exceed a tenth of the average. */
    private static final int MANY = 200;

    private final double[] ownShare;
    private final int[] alias;

    AliasTable(double[] shares) {
        int n = shares.length;
        ownShare = new double[n];
        alias = new int[n];
        // Short columns queue from the front and tall ones from the back, so a tall one cut short is already in line.
        int[] queue = new int[n];
        int firstTall = n;
        for (int column = 0, shortColumns = 0; column < n; column++) {
            ownShare[column] = shares[column] * n;
            alias[column] = column;
            queue[ownShare[column] < 1 ? shortColumns++ : --firstTall] = column;
        }
        for (int next = 0; next < firstTall && firstTall < n; next++) {
            int donor = queue[firstTall];
            alias[queue[next]] = donor;
            ownShare[donor] += ownShare[queue[next]] - 1;
            if (ownShare[donor] < 1) {
                firstTall++;
            }
        }
    }

    static boolean suits(double[] shares) {
        int substantial = 0;
        for (double share : shares) {
            substantial += share * shares.length > 0.1 ? 1 : 0;
        }
        return substantial > MANY;
    }

    @Override
    public double sample(RandomGenerator random) {
        boolean oneUniform = !(random instanceof RStream stream) || stream.sampleKind() == SampleKind.ROUNDING;

        double position =
                oneUniform ? random.nextDouble() * alias.length : random.nextInt(alias.length) + random.nextDouble();
        int column = (int) position;
        return position - column < ownShare[column] ? column : alias[column];
    }
}

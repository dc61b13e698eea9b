package org.sampler.distribution;

/** Decides by one uniform whether a binomial draw would have equalled a fixed count, as prob varies. */
public final class BinomialMatch {
    private static final int CELLS = 256;
    /** Far more than the density's rounding error. */
    private static final double MARGIN = 1 + 1e-9;

    private final BinomialLikelihood likelihood;
    /** For each equal range of prob, and last for 1 itself, a bound on the probability. It settles most failures. */
    private final double[] ceilings = new double[CELLS + 1];

    private BinomialMatch(double count, double size) {
        likelihood = BinomialLikelihood.of(count, size);
        // The probability rises until prob reaches this, and then falls.
        double best = size == 0 ? 0 : count / size;
        for (int cell = 0; cell <= CELLS; cell++) {
            double nearest = Math.max((double) cell / CELLS, Math.min((cell + 1.0) / CELLS, best));
            ceilings[cell] = MARGIN * likelihood.density(Math.min(nearest, 1));
        }
    }

    public static BinomialMatch of(double count, double size) {
        return new BinomialMatch(count, size);
    }

    /** Whether u is below the count's probability. */
    public boolean hits(double prob, double u) {
        return u < ceilings[(int) (Parameters.probability("prob", prob) * CELLS)] && u < likelihood.density(prob);
    }
}

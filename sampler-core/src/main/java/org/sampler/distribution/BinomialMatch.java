package org.sampler.distribution;

/** Decides by one uniform whether a binomial draw would have equalled a fixed count, as prob varies. */
public final class BinomialMatch {
    private static final int CELLS = 256;
    /** Far more than the density's rounding error. */
    private static final double ROUNDING = 1e-9;

    private final BinomialLikelihood likelihood;
    // Bounds on the probability for each equal range of prob, and last for 1 itself. They settle most trials.
    private final double[] ceilings = new double[CELLS + 1];
    private final double[] floors = new double[CELLS + 1];

    private BinomialMatch(double count, double size) {
        likelihood = BinomialLikelihood.of(count, size);
        // The probability rises until prob reaches this, and then falls.
        double best = size == 0 ? 0 : count / size;
        for (int cell = 0; cell <= CELLS; cell++) {
            double from = (double) cell / CELLS;
            double to = Math.min(cell + 1.0, CELLS) / CELLS;
            ceilings[cell] = (1 + ROUNDING) * likelihood.density(Math.max(from, Math.min(to, best)));
            floors[cell] = (1 - ROUNDING) * Math.min(likelihood.density(from), likelihood.density(to));
        }
    }

    public static BinomialMatch of(double count, double size) {
        return new BinomialMatch(count, size);
    }

    /** Whether u is below the count's probability. */
    public boolean hits(double prob, double u) {
        int cell = (int) (Parameters.probability("prob", prob) * CELLS);
        return u < ceilings[cell] && (u < floors[cell] || u < likelihood.density(prob));
    }
}

package org.sampler.distribution;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;
import static org.sampler.math.Elementary.wholePower;

/** The binomial probability of a fixed count and size as prob varies, with all that prob leaves alone done once. */
public final class BinomialLikelihood {
    /** Up to this size the coefficient is exact and the powers are multiplied out. */
    private static final int SMALL_SIZE = 50;

    /** Up to this size plain logarithms lose under three digits. */
    private static final int MODERATE_SIZE = 1024;

    private final double successes;
    private final double failures;
    private final double size;

    /** For a small size the binomial coefficient, and otherwise the largest log probability. */
    private final double constant;

    private BinomialLikelihood(double successes, double size) {
        this.successes = successes;
        this.failures = size - successes;
        this.size = size;
        if (size <= SMALL_SIZE) {
            constant = failures >= 0 ? coefficient((int) size, (int) Math.min(successes, failures)) : 0;
        } else {
            constant = isInterior() ? SaddlePoint.logBinomialPeak(successes, failures) : 0;
        }
    }

    /** A count that is negative, fractional or above the size has probability zero. */
    public static BinomialLikelihood of(double count, double size) {
        double successes =
                Parameters.isCount(count) ? Math.rint(count) : Double.isNaN(count) ? count : Double.MAX_VALUE;
        return new BinomialLikelihood(successes, Parameters.count("size", size));
    }

    public double density(double prob) {
        if (size <= SMALL_SIZE && failures >= 0) {
            Parameters.probability("prob", prob);
            return constant * wholePower(prob, (int) successes) * wholePower(1 - prob, (int) failures);
        }
        return exp(logDensity(prob));
    }

    public double logDensity(double prob) {
        double q = 1 - Parameters.probability("prob", prob);
        if (!isInterior()) {
            return failures >= 0 ? SaddlePoint.logBinomial(successes, failures, prob, q) : Tails.outside(successes);
        }
        if (size <= SMALL_SIZE) {
            return log(constant) + successes * log(prob) + failures * log1p(-prob);
        }
        if (size <= MODERATE_SIZE) {
            return constant + (successes * log(prob * (size / successes)) + failures * log(q * (size / failures)));
        }
        return constant - SaddlePoint.binomialDeviance(successes, failures, prob, q);
    }

    private boolean isInterior() {
        return successes > 0 && failures > 0;
    }

    private static double coefficient(int size, int chosen) {
        double falling = 1;
        double factorial = 1;
        for (int k = 0; k < chosen; k++) {
            falling *= size - k;
            factorial *= k + 1;
        }
        return Math.rint(falling / factorial);
    }
}

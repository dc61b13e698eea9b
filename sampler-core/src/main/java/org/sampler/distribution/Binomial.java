package org.sampler.distribution;

import java.util.random.RandomGenerator;

/** R's {@code binom}. See {@link BinomialLikelihood} for one count under many values of prob. */
public final class Binomial implements Distribution {
    /** From this expected count of the rarer outcome, rejection replaces inversion. */
    private static final double LARGE_MEAN = 30;

    /** Inversion takes a new uniform rather than pass this count. */
    private static final int LARGEST_INVERTED = 111;

    private final double size;
    private final double prob;

    private Binomial(double size, double prob) {
        this.size = size;
        this.prob = prob;
    }

    public static Binomial of(double size, double prob) {
        return new Binomial(Parameters.count("size", size), Parameters.probability("prob", prob));
    }

    @Override
    public double density(double x) {
        return BinomialLikelihood.of(x, size).density(prob);
    }

    @Override
    public double logDensity(double x) {
        return BinomialLikelihood.of(x, size).logDensity(prob);
    }

    @Override
    public double[] logDensityGradient(double x) {
        double byProb = (x == 0 ? 0 : x / prob) - (x == size ? 0 : (size - x) / (1 - prob));
        return new double[] {Double.NaN, Double.NaN, byProb};
    }

    @Override
    public double cdf(double x, boolean lowerTail, boolean log) {
        double count = Parameters.wholePart(x);
        if (!(count >= 0 && count < size)) {
            return Tails.ofPoint(size, count, lowerTail, log);
        }
        return Incomplete.beta(count + 1, size - count, prob, 1 - prob, !lowerTail, log);
    }

    @Override
    public double quantile(double p, boolean lowerTail, boolean log) {
        if (prob == 0 && !Tails.isEnd(p, log)) {
            return 0;
        }
        var moments = new Quantiles.Moments(size * prob, size * prob * (1 - prob), 1 - 2 * prob);
        return Quantiles.count(this, p, lowerTail, log, moments, size);
    }

    /** Algorithms BINV and BTPE of Kachitvichyanukul and Schmeiser (1988), which count the rarer outcome. */
    @Override
    public double sample(RandomGenerator random) {
        double rarer = Math.min(prob, 1 - prob);
        double mean = size * rarer;
        if (mean == 0) {
            return size * prob;
        }
        if (size >= Integer.MAX_VALUE) {
            return quantile(random.nextDouble(), false, false);
        }
        return successes(mean < LARGE_MEAN ? byInversion(rarer, random) : new BinomialHat(size, rarer).sample(random));
    }

    @Override
    public Sampler sampler() {
        double rarer = Math.min(prob, 1 - prob);
        if (size * rarer == 0 || size >= Integer.MAX_VALUE) {
            return this;
        }
        if (size * rarer < LARGE_MEAN) {
            InversionTable table = tabulate(rarer);
            return random -> successes(table.sampleBeforeLast(random));
        }
        var hat = new BinomialHat(size, rarer);
        return random -> successes(hat.sample(random));
    }

    private double successes(double rarerCount) {
        return prob > 0.5 ? size - rarerCount : rarerCount;
    }

    private double byInversion(double p, RandomGenerator random) {
        double odds = p / (1 - p);
        double scaledOdds = odds * (size + 1);
        double massOfNone = BinomialLikelihood.wholePower(1 - p, (int) size);
        while (true) {
            double u = random.nextDouble();
            double mass = massOfNone;
            double cumulative = mass;
            for (double count = 0; count <= LARGEST_INVERTED && count <= size; count++) {
                if (u < cumulative) {
                    return count;
                }
                mass *= scaledOdds / (count + 1) - odds;
                cumulative += mass;
            }
        }
    }

    private InversionTable tabulate(double p) {
        double odds = p / (1 - p);
        double mass = BinomialLikelihood.wholePower(1 - p, (int) size);
        double sum = 0;
        double[] cumulative = new double[(int) Math.min(size, LARGEST_INVERTED) + 2];
        for (int count = 0; count < cumulative.length; count++) {
            sum += mass;
            // A uniform equal to the sum belongs to the next count.
            cumulative[count] = Math.nextDown(sum);
            mass *= odds * (size + 1) / (count + 1) - odds;
        }
        return new InversionTable(cumulative);
    }
}

package org.sampler.distribution;

import java.util.random.RandomGenerator;
import org.sampler.math.Elementary;
import org.sampler.math.StandardNormal;

/** R's {@code binom}. See {@link BinomialLikelihood} for one count under many values of prob. */
public final class Binomial implements Distribution {
    /** From this expected count of the rarer outcome, rejection replaces inversion. */
    static final double LARGE_MEAN = 30;

    /** Inversion takes a new uniform rather than pass this count. */
    private static final int LARGEST_INVERTED = 111;

    private static final int SHORT_SCAN = 12;
    /** {@link #growth} by size and count, for the sizes whose every count inversion can reach. */
    static final double[][] GROWTHS = new double[LARGEST_INVERTED + 1][];

    static {
        for (int size = 0; size < GROWTHS.length; size++) {
            GROWTHS[size] = new double[size];
            for (int count = 0; count < size; count++) {
                GROWTHS[size][count] = growth(size, count);
            }
        }
    }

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
            return upperQuantile(random.nextDouble());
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

    /** The Cornish-Fisher expansion, unless that falls so near a boundary that only a search can tell the count. */
    private double upperQuantile(double u) {
        double z = -StandardNormal.quantile(u);
        double w = z * z;
        double pq = prob * (1 - prob);
        double sd = Math.sqrt(size * pq);
        double estimate = size * prob
                + (sd * z + (1 - 2 * prob) * (w - 1) / 6 + z * (14 * pq - 2 - (1 + 2 * pq) * w) / (72 * sd));
        double doubt = (4 + w * (2 + w)) / (40 * size * pq) + 2 * Math.ulp(estimate);
        double count = Math.rint(estimate);
        return sd > 3 && count > 0 && count < size && Math.abs(estimate - count) + doubt < 0.5
                ? count
                : quantile(u, false, false);
    }

    static boolean isScanned(double size) {
        return size > 0 && size < GROWTHS.length;
    }

    private double successes(double rarerCount) {
        return successes(size, prob, rarerCount);
    }

    static double successes(double size, double prob, double rarerCount) {
        // By the sign bit, since prob may fall on either side of a half at random.
        long mirrored = Double.doubleToRawLongBits(0.5 - prob) >> 63;
        return Math.abs(Double.longBitsToDouble(Double.doubleToRawLongBits(size) & mirrored) - rarerCount);
    }

    private double byInversion(double p, RandomGenerator random) {
        double odds = p / (1 - p);
        double massOfNone = Elementary.wholePower(1 - p, (int) size);
        if (size <= SHORT_SCAN) {
            return byFullScan(massOfNone, odds, random.nextDouble());
        }
        if (isScanned(size)) {
            return byScan(massOfNone, odds, random.nextDouble());
        }
        while (true) {
            double mass = massOfNone;
            double left = random.nextDouble();
            for (double count = 0; count <= LARGEST_INVERTED && count <= size; count++) {
                left -= mass;
                if (left < 0) {
                    return count;
                }
                mass *= odds * growth(size, count);
            }
        }
    }

    /** The last count takes whatever rounding leaves over, which is far less than the step between R's uniforms. */
    private double byScan(double massOfNone, double odds, double u) {
        double[] growths = GROWTHS[(int) size];
        double mass = massOfNone;
        double left = u - mass;
        int count = 0;
        while (left >= 0 && count < growths.length) {
            mass *= odds * growths[count++];
            left -= mass;
        }
        return count;
    }

    /** Adds up sign bits, since passing every count costs less than a branch that cannot be predicted. */
    private double byFullScan(double massOfNone, double odds, double u) {
        double mass = massOfNone;
        double left = u;
        long passed = 0;
        for (double growth : GROWTHS[(int) size]) {
            left -= mass;
            passed += ~Double.doubleToRawLongBits(left) >>> 63;
            mass *= odds * growth;
        }
        return (double) passed;
    }

    private InversionTable tabulate(double p) {
        double odds = p / (1 - p);
        double mass = Elementary.wholePower(1 - p, (int) size);
        double sum = 0;
        double[] cumulative = new double[(int) Math.min(size, LARGEST_INVERTED) + 2];
        for (int count = 0; count < cumulative.length; count++) {
            sum += mass;
            // A uniform equal to the sum belongs to the next count.
            cumulative[count] = Math.nextDown(sum);
            mass *= odds * growth(size, count);
        }
        return new InversionTable(cumulative);
    }

    /** The next binomial coefficient over this count's. */
    private static double growth(double size, double count) {
        return (size - count) / (count + 1);
    }
}

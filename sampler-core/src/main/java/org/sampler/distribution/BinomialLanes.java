package org.sampler.distribution;

import java.util.random.RandomGenerator;
import org.sampler.math.Elementary;
import org.sampler.random.RStream;

/**
 * {@code rbinom} of one size with many probabilities. The inversions of {@link Binomial} advance side by side, a count
 * at a time, in a loop that the JIT turns into vector instructions. The arithmetic, and so each draw, is the same.
 */
public final class BinomialLanes {
    private static final int LANES = 256;

    private final int size;
    private final int[] places = new int[LANES];
    private final double[] odds = new double[LANES];
    private final double[] masses = new double[LANES];
    private final double[] left = new double[LANES];
    /** Minus the number of steps taken since the uniform was used up. */
    private final double[] overshoot = new double[LANES];

    private BinomialLanes(int size) {
        this.size = size;
    }

    /** Only R's uniforms keep far enough from zero that what is left of one stays above -1. */
    public static boolean suits(double size, int draws, RandomGenerator random) {
        return random instanceof RStream && draws >= LANES && size == (int) size && Binomial.isScanned(size);
    }

    /** Recycles the probabilities. */
    public static void fill(double size, double[] probs, RandomGenerator random, double[] draws) {
        BinomialLanes lanes = new BinomialLanes((int) size);
        for (int from = 0; from < draws.length; from += LANES) {
            int used = lanes.start(probs, random, draws, from);
            lanes.finish(used, lanes.scan(used), probs, draws);
        }
    }

    /** Gives a lane to each inversion, and makes any other draw at once. */
    private int start(double[] probs, RandomGenerator random, double[] draws, int from) {
        int used = 0;
        for (int i = from; i < Math.min(from + LANES, draws.length); i++) {
            double prob = Parameters.probability("prob", recycled(probs, i));
            double rarer = Math.min(prob, 1 - prob);
            if (rarer > 0 && size * rarer < Binomial.LARGE_MEAN) {
                places[used] = i;
                odds[used] = rarer / (1 - rarer);
                masses[used] = Elementary.wholePower(1 - rarer, size);
                overshoot[used] = 0;
                left[used++] = random.nextDouble();
            } else {
                draws[i] = Binomial.of(size, prob).sample(random);
            }
        }
        return used;
    }

    /** Returns the number of steps taken, which is enough for the slowest lane. */
    private int scan(int used) {
        double[] growths = Binomial.GROWTHS[size];
        int steps = 0;
        for (int unfinished = 0; unfinished < used && steps < size; steps += 2) {
            stepTwice(growths[steps], steps + 1 < size ? growths[steps + 1] : 0, used);
            while (unfinished < used && left[unfinished] < 0) {
                unfinished++;
            }
        }
        return steps;
    }

    /** Two at once, which halves the traffic to memory. */
    private void stepTwice(double growth, double nextGrowth, int used) {
        for (int lane = 0; lane < used; lane++) {
            double rest = left[lane] - masses[lane];
            double nextMass = masses[lane] * (odds[lane] * growth);
            double nextRest = rest - nextMass;
            double thirdMass = nextMass * (odds[lane] * nextGrowth);
            double over = overshoot[lane] + Math.floor(rest) + Math.floor(nextRest);
            left[lane] = nextRest;
            masses[lane] = thirdMass;
            overshoot[lane] = over;
        }
    }

    private void finish(int used, int steps, double[] probs, double[] draws) {
        for (int lane = 0; lane < used; lane++) {
            draws[places[lane]] = Binomial.successes(size, recycled(probs, places[lane]), steps + overshoot[lane]);
        }
    }

    private static double recycled(double[] values, int index) {
        return values[index < values.length ? index : index % values.length];
    }
}

package org.sampler.envelope;

import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.math.Elementary;

/**
 * Exact, independent draws from a log-concave target, by rejection under a hull that is either fixed or adapts (Gilks
 * and Wild, 1992). The target is probed before the first draw, and every later value is checked against the hull; any
 * method that evaluates it may throw a {@link RefusalException}, and then so does every later draw.
 *
 * <p>Only {@code nextLong} of the generator is used. The draws depend on the target, the points and the generator, and
 * not on how they are split among calls. An instance serves one thread; {@link #freeze} gives one for many.
 */
public final class HullSampler {
    /** After this many draws the hull stops adapting and is turned into a table. */
    public static final int WARM_UP = 1 << 14;
    /** How many rejections in a row end in a refusal, unless {@link #patience} says otherwise. */
    public static final long DEFAULT_PATIENCE = 100_000_000;

    private final Start start;
    private final Meter meter;
    private final Inspector inspector;
    private final @Nullable Adaptation adaptation;
    private final History history = new History();
    private Hull hull;
    private long patience = DEFAULT_PATIENCE;
    private long rejectionsInARow;
    private @Nullable FrozenSampler frozen;
    private @Nullable RefusalException refusal;

    /** What the start-up found, and how many evaluations it took. */
    private record Start(Target target, Inspector inspector, Hull hull, boolean adapts, long probes) {
        static Start of(Target target, double[] points, boolean adapts) {
            Meter meter = new Meter(target);
            Survey survey = new Survey(meter, points);
            Hull hull = adapts ? survey.startingHull() : survey.fixedHull();
            return new Start(
                    target, survey.inspector(), hull, adapts, meter.counts().probes());
        }
    }

    private HullSampler(Start start) {
        this.start = start;
        meter = new Meter(start.target(), start.probes());
        inspector = start.inspector();
        adaptation = start.adapts() ? new Adaptation(meter, inspector, history) : null;
        hull = start.hull();
        history.addStage(hull, meter.counts());
        history.addMomentIfDue(meter);
    }

    /** Adaptive rejection sampling. Start points are optional; more are added if they make no usable hull. */
    public static HullSampler adaptive(Target target, double... points) {
        return new HullSampler(Start.of(target, points, true));
    }

    /**
     * Rejection under the hull on these points, in any order. The hull covers the target's support, as far as the
     * innermost point on each side at which the density is zero.
     */
    public static HullSampler fixed(Target target, double... points) {
        return new HullSampler(Start.of(target, points, false));
    }

    /** A sampler as this one was when it was made, without the cost of another start-up. Any thread may call this. */
    public HullSampler fresh() {
        return new HullSampler(start);
    }

    /** Sets how many rejections in a row end in a refusal, and returns this sampler. */
    public HullSampler patience(long rejections) {
        if (rejections < 1) {
            throw new IllegalArgumentException("patience must be at least 1");
        }
        patience = rejections;
        frozen = frozen == null ? null : frozen.withPatience(rejections);
        return this;
    }

    /** One draw. */
    public double sample(RandomGenerator random) {
        double x;
        do {
            x = propose(random);
        } while (Double.isNaN(x));
        return x;
    }

    /** This many draws. */
    public double[] samples(RandomGenerator random, int count) {
        double[] draws = new double[count];
        fill(random, draws, 0, count, Long.MAX_VALUE);
        return draws;
    }

    /**
     * Writes draws from index {@code from} on, until it reaches {@code to} or has made {@code mostProposals}.
     *
     * @return the work of this call alone; {@code accepted} is the number of draws written
     */
    public Counts fill(RandomGenerator random, double[] draws, int from, int to, long mostProposals) {
        Objects.checkFromToIndex(from, to, draws.length);
        Counts before = counts();
        int next = from;
        long remaining = mostProposals;
        while (next < to && remaining > 0) {
            FrozenSampler table = frozen;
            if (table != null && rejectionsInARow == 0) {
                int end = (int) Math.min(to, next + history.nextMoment() - meter.accepted);
                long proposalsBefore = meter.proposals();
                try {
                    next = table.fill(random, draws, next, end, remaining, meter);
                } catch (RefusalException e) {
                    throw remember(e);
                }
                remaining -= meter.proposals() - proposalsBefore;
                history.addMomentIfDue(meter);
            } else {
                double x = propose(random);
                remaining--;
                if (!Double.isNaN(x)) {
                    draws[next++] = x;
                }
            }
        }
        return counts().minus(before);
    }

    /**
     * Refines an adaptive hull for the last time, probes the target more finely, and turns the hull into a table for
     * any number of threads. It draws nothing, and happens by itself after {@link #WARM_UP} draws.
     */
    public FrozenSampler freeze() {
        if (refusal != null) {
            throw refusal;
        }
        if (frozen == null) {
            try {
                hull = adaptation == null ? hull : adaptation.refine(hull);
                frozen = FrozenSampler.of(meter, inspector, hull, patience);
            } catch (RefusalException e) {
                throw remember(e);
            }
        }
        return frozen;
    }

    public Hull hull() {
        return hull;
    }

    /** All the work so far, with the start-up. */
    public Counts counts() {
        return meter.counts();
    }

    public History history() {
        return history;
    }

    /** Makes one proposal, and returns it if it is accepted or else NaN. */
    private double propose(RandomGenerator random) {
        double x;
        try {
            x = frozen != null ? frozen.propose(random, meter) : proposeFromHull(random);
        } catch (RefusalException e) {
            throw remember(e);
        }
        if (!Double.isNaN(x)) {
            rejectionsInARow = 0;
            history.addMomentIfDue(meter);
        } else if (++rejectionsInARow >= patience) {
            rejectionsInARow = 0;
            throw RefusalException.outOfPatience(patience, hull);
        }
        return x;
    }

    private double proposeFromHull(RandomGenerator random) {
        if (refusal != null || meter.accepted >= WARM_UP) {
            return freeze().propose(random, meter);
        }
        Piece piece = hull.pick(random);
        double x = piece.invert(Uniforms.next(random));
        double upper = piece.at(x);
        double drop = Elementary.log(Uniforms.next(random));
        double squeeze = hull.squeeze(x);
        boolean evaluated = !(drop <= squeeze - upper);
        double value = evaluated ? inspector.check(meter, hull, x, meter.evaluate(x)) : squeeze;
        boolean accepted = drop <= value - upper;
        if (accepted) {
            meter.accepted++;
        } else {
            meter.rejected++;
        }
        history.addTrial(x, upper + drop, accepted, evaluated);
        if (evaluated && adaptation != null) {
            hull = adaptation.learn(hull, x, value, upper);
        }
        return accepted ? x : Double.NaN;
    }

    private RefusalException remember(RefusalException e) {
        if (e.reason() != RefusalException.Reason.OUT_OF_PATIENCE) {
            refusal = e;
            frozen = null;
        }
        return e;
    }
}

package org.sampler.rejection;

import static org.sampler.math.Decimals.format;

import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.distribution.Distribution;
import org.sampler.distribution.Sampler;
import org.sampler.math.Elementary;
import org.sampler.math.Interval;
import org.sampler.rejection.RejectionException.Culprit;

/**
 * Von Neumann's method: propose x, draw a uniform u, and accept when {@code u * bound * proposalDensity(x)} is at most
 * the target at x. Neither density need be normalised. An instance is immutable, and safe to share between threads.
 */
public final class AcceptReject {
    private static final long PROPOSALS_WORTH_A_SQUEEZE = 500_000;

    private final Densities densities;
    private final Sampler proposal;
    private final Bound bound;
    private final Order order;
    private final Squeeze.@Nullable Enclosures enclosures;
    /** Made by the first long run. It changes no verdict, so it does not matter when a thread first sees it. */
    private volatile @Nullable Squeeze squeeze;

    private AcceptReject(Densities densities, Sampler proposal, Bound bound, Builder options) {
        this.densities = densities;
        this.proposal = proposal;
        this.bound = bound;
        this.order = options.order;
        this.enclosures = options.enclosures;
    }

    public static Builder density(DoubleUnaryOperator density) {
        return new Builder(density, false);
    }

    public static Builder logDensity(DoubleUnaryOperator logDensity) {
        return new Builder(logDensity, true);
    }

    /** A target and its options. Naming the proposal completes it. */
    public static final class Builder {
        private final DoubleUnaryOperator target;
        private final boolean log;
        private double lower = Double.NEGATIVE_INFINITY;
        private double upper = Double.POSITIVE_INFINITY;
        private OptionalDouble bound = OptionalDouble.empty();
        private Order order = Order.PROPOSAL_FIRST;
        private double[] landmarks = {};
        private boolean trusted;
        private Squeeze.@Nullable Enclosures enclosures;

        private Builder(DoubleUnaryOperator target, boolean log) {
            this.target = target;
            this.log = log;
        }

        /** Makes the target zero outside these limits. */
        public Builder on(double lower, double upper) {
            if (!(lower <= upper)) {
                throw new RejectionException(
                        Culprit.TARGET,
                        "the support is empty: lower is " + format(lower) + " and upper is " + format(upper)
                                + "; make lower the smaller");
            }
            this.lower = lower;
            this.upper = upper;
            return this;
        }

        /** A bound on the target over the proposal density, never on the log scale. Without one, the least is found. */
        public Builder bound(double bound) {
            if (!(bound > 0 && bound < Double.POSITIVE_INFINITY)) {
                throw new RejectionException(
                        Culprit.BOUND,
                        "the bound must be positive and finite, but it is " + format(bound)
                                + "; leave it out to have it found");
            }
            this.bound = OptionalDouble.of(bound);
            return this;
        }

        public Builder order(Order order) {
            this.order = order;
            return this;
        }

        /** Places for the survey to look, such as peaks too narrow for any grid. */
        public Builder landmarks(double... landmarks) {
            this.landmarks = landmarks.clone();
            return this;
        }

        /**
         * Lets a long run decide most trials without evaluating the densities. Each function must bound every value that
         * its density gives on an interval, or give {@link Interval#UNKNOWN}; the draws are then unchanged.
         */
        public Builder enclosures(UnaryOperator<Interval> target, UnaryOperator<Interval> proposalDensity) {
            this.enclosures = new Squeeze.Enclosures(target, proposalDensity);
            return this;
        }

        /** Skips the survey when a bound is given. Each proposal is still checked against the bound. */
        public Builder trusted() {
            this.trusted = true;
            return this;
        }

        public AcceptReject proposing(Distribution proposal) {
            return proposing(proposal.sampler(), proposal::density);
        }

        /**
         * Surveys both densities and some thousands of proposals, drawn from a private stream.
         *
         * @throws RejectionException if the bound is too low, none exists, or the proposal misses part of the target
         */
        public AcceptReject proposing(Sampler proposal, DoubleUnaryOperator density) {
            Densities densities = new Densities(target, log, lower, upper, density);
            Bound checked = trusted && bound.isPresent()
                    ? Bound.trusted(bound.getAsDouble())
                    : Bound.survey(densities, proposal, bound, landmarks);
            return new AcceptReject(densities, proposal, checked, this);
        }
    }

    /** The accepted proposals of one run. */
    public final class Result {
        private final Tally tally;
        private final double[] x;

        private Result(Tally tally) {
            this.tally = tally;
            this.x = tally.kept().column(0);
        }

        public double[] x() {
            return x;
        }

        public long proposals() {
            return tally.proposals();
        }

        public Trace trace() {
            double[] proposed = tally.recorded().column(0);
            double[] uniforms = tally.recorded().column(1);
            double[] heights = new double[proposed.length];
            boolean[] accepted = new boolean[proposed.length];
            for (int i = 0; i < proposed.length; i++) {
                heights[i] = uniforms[i] * scaledProposal(proposed[i]);
                accepted[i] = verdict(proposed[i], uniforms[i]) == 1;
            }
            return new Trace(proposed, heights, accepted);
        }
    }

    public double[] samples(RandomGenerator random, int count) {
        return run(Plan.samples(count), random).x();
    }

    public Result run(Plan plan, RandomGenerator random) {
        return run(plan, Randomness.of(random), Progress.NONE);
    }

    /**
     * Draws until the plan is met.
     *
     * @throws RejectionException if a proposal shows the bound to be too low, or patience or memory runs out
     */
    public Result run(Plan plan, Randomness randomness, Progress progress) {
        TrialLoop loop = new TrialLoop(() -> new Proposal(this, proposal, order), 1, Trace.LENGTH);
        return new Result(loop.run(plan, randomness, (proposals, accepted) -> {
            if (proposals > PROPOSALS_WORTH_A_SQUEEZE && squeeze == null && enclosures != null) {
                squeeze = new Squeeze(densities, enclosures, bound, new Proposals(proposal).sorted());
            }
            progress.update(proposals, accepted);
        }));
    }

    /** The given or found bound. That of a log density may overflow or underflow here, but not in sampling. */
    public double bound() {
        return bound.factor() * Elementary.exp(bound.shift());
    }

    /** The logarithm of the bound, which is always finite. */
    public double logBound() {
        return Elementary.log(bound.factor()) + bound.shift();
    }

    /** Whether the survey found the proposals to take separate values. */
    public boolean isDiscrete() {
        return bound.discrete();
    }

    /** The target, for a plot: zero where it is undefined, and rescaled if its log is too large or small for exp. */
    public double target(double x) {
        return finite(Densities.orNaN(at -> densities.targetAt(at, bound.shift()), x));
    }

    /** The bound times the proposal density, on the scale of {@link #target}. */
    public double scaledProposal(double x) {
        return bound.factor() * proposalDensity(x);
    }

    /** Zero where it is undefined. */
    public double proposalDensity(double x) {
        return finite(Densities.orNaN(densities.proposal(), x));
    }

    private static double finite(double density) {
        return density > 0 ? density : 0;
    }

    /** 1 to accept and 0 to reject. */
    int verdict(double x, double u) {
        Squeeze bounds = squeeze;
        int verdict = bounds == null ? Squeeze.OPEN : bounds.verdict(x, u);
        return verdict == Squeeze.OPEN ? verdictOfDensities(x, u) : verdict;
    }

    private int verdictOfDensities(double x, double u) {
        double target = densities.targetAt(x, bound.shift());
        if (target == 0) {
            return 0;
        }
        double density = densities.proposalAt(x);
        // Near underflow, densities have too few digits to convict the bound.
        if (target > Bound.SLACK * bound.factor() * density && density > Double.MIN_NORMAL) {
            throw bound.exceeded(x, densities.probe(x).logTarget() - bound.shift() - Elementary.log(density));
        }
        // Doubles that are not negative are ordered as their bits are, and comparing those takes no branch.
        long spare = Double.doubleToRawLongBits(target) - Double.doubleToRawLongBits(u * bound.factor() * density);
        return (int) (~spare >>> 63);
    }
}

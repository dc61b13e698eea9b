package org.sampler.rejection;

import java.util.random.RandomGenerator;
import org.sampler.distribution.Sampler;

/** A trial of accept-reject. Its values are the proposal and the uniform. */
final class Proposal extends Trial {
    /** How many trials {@link #burst} makes. */
    static final int BURST = 256;

    private final AcceptReject method;
    private final Sampler proposal;
    private final boolean proposalFirst;
    private double[] accepted = {};
    private int rejectedAtEnd;

    Proposal(AcceptReject method, Sampler proposal, Order order) {
        super(2, 0);
        this.method = method;
        this.proposal = proposal;
        this.proposalFirst = order == Order.PROPOSAL_FIRST;
    }

    @Override
    protected void draw(int index, RandomGenerator random) {
        if ((index == 0) == proposalFirst) {
            values[0] = proposal.sample(random);
        } else {
            values[1] = random.nextDouble();
        }
    }

    @Override
    protected boolean test(RandomGenerator random) {
        return method.verdict(values[0], values[1]) == 1;
    }

    @Override
    protected void keptNaN(int index) {
        throw new AssertionError("the test refuses a proposal that is NaN");
    }

    /** Makes many trials with no branch on their verdicts, and returns how many it left in {@link #accepted}. */
    int burst(RandomGenerator random) {
        if (accepted.length == 0) {
            accepted = new double[BURST];
        }
        double[] kept = accepted;
        int count = 0;
        int rejected = 0;
        for (int i = 0; i < BURST; i++) {
            double early = proposalFirst ? 0 : random.nextDouble();
            double x = proposal.sample(random);
            int verdict = method.verdict(x, proposalFirst ? random.nextDouble() : early);
            kept[count] = x;
            count += verdict;
            rejected = (rejected + 1) & (verdict - 1);
        }
        rejectedAtEnd = rejected;
        return count;
    }

    double[] accepted() {
        return accepted;
    }

    /** How many rejections in a row ended the last burst. */
    int rejectedAtEnd() {
        return rejectedAtEnd;
    }
}

package org.sampler.rejection;

import java.util.random.RandomGenerator;

/**
 * Accept-reject trials made and judged many at a time, then handed out in order. The densities of neighbouring trials
 * overlap in the processor, as no unpredictable branch lies between them. It runs ahead of the stream, so it suits only
 * blocks, whose sizes are multiples of its own.
 */
final class ProposalsAhead extends Trial {
    private static final int SIZE = BlockRun.FIRST_SIZE;

    private final AcceptReject method;
    private final double[] proposed = new double[SIZE];
    private final double[] uniforms = new double[SIZE];
    /** The places of the accepted trials in order, then {@link #SIZE}. */
    private final int[] passes = new int[SIZE + 1];

    private int next = SIZE;
    private int nextPass;

    ProposalsAhead(AcceptReject method) {
        super(2, 0);
        this.method = method;
    }

    @Override
    protected void draw(int index, RandomGenerator random) {
        refillIfSpent(random);
        values[index] = (index == 0 ? proposed : uniforms)[next];
    }

    @Override
    protected boolean test(RandomGenerator random) {
        return failures(random, 1) == 0;
    }

    @Override
    int failures(RandomGenerator random, int most) {
        int failed = 0;
        while (failed < most) {
            refillIfSpent(random);
            int skipped = Math.min(passes[nextPass] - next, most - failed);
            failed += skipped;
            next += skipped;
            if (failed < most && next < SIZE) {
                values[0] = proposed[next++];
                nextPass++;
                break;
            }
        }
        return failed;
    }

    private void refillIfSpent(RandomGenerator random) {
        if (next == SIZE) {
            refill(random);
        }
    }

    private void refill(RandomGenerator random) {
        for (int i = 0; i < SIZE; i++) {
            proposed[i] = method.proposal.sample(random);
            uniforms[i] = random.nextDouble();
        }
        int count = 0;
        for (int i = 0; i < SIZE; i++) {
            passes[count] = i;
            count += method.verdict(proposed[i], uniforms[i]);
        }
        passes[count] = SIZE;
        next = 0;
        nextPass = 0;
    }

    @Override
    protected void keptNaN(int index) {
        throw new AssertionError("the test refuses a proposal that is NaN");
    }
}

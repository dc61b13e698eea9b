package org.sampler.model;

import java.util.random.RandomGenerator;
import org.sampler.envelope.Counts;
import org.sampler.envelope.FrozenSampler;
import org.sampler.envelope.HullSampler;
import org.sampler.rejection.Heap;
import org.sampler.rejection.Lookahead;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.rejection.Randomness;

/**
 * Draws under a hull until a plan is met. In blocks, the hull adapts on block 0 and is then frozen, so that later
 * blocks do not depend on one another.
 */
final class HullRun {
    /** Fixes which stream each draw gets: changing it changes every seed's draws. */
    private static final int BLOCK = 1 << 16;

    private static final int PROPOSALS_PER_REPORT = 1 << 17;
    private static final String WHAT = "samples";

    private final HullSampler sampler;
    private final Plan plan;
    private final Progress progress;
    private double[] draws = {};
    private int size;
    private long proposals;
    private Counts inBlocks = Counts.ZERO;

    HullRun(HullSampler sampler, Plan plan, Progress progress) {
        this.sampler = sampler;
        this.plan = plan;
        this.progress = progress;
    }

    double[] draw(Randomness randomness) {
        resize(plan.unit() == Plan.Unit.SAMPLES ? plan.maxAccepted() : 0);
        if (randomness instanceof Randomness.Stream stream) {
            drawInOrder(stream.generator(), plan.maxAccepted());
        } else {
            Randomness.Blocks blocks = (Randomness.Blocks) randomness;
            drawInOrder(blocks.stream(0), Math.min(plan.maxAccepted(), HullSampler.WARM_UP));
            if (size < plan.maxAccepted() && proposals < plan.maxProposals()) {
                drawInBlocks(sampler.freeze(), blocks);
            }
        }
        resize(size);
        return draws;
    }

    Counts counts() {
        return sampler.counts().plus(inBlocks);
    }

    private void drawInOrder(RandomGenerator random, long wanted) {
        while (size < wanted && proposals < plan.maxProposals()) {
            long stretch = Math.min(PROPOSALS_PER_REPORT, plan.maxProposals() - proposals);
            int room = (int) Math.min(stretch, wanted - size);
            reserve(room);
            count(sampler.fill(random, draws, size, size + room, stretch));
        }
    }

    private void drawInBlocks(FrozenSampler frozen, Randomness.Blocks blocks) {
        // A known number of samples is written in place; blocks of proposals have to be joined.
        boolean inPlace = plan.unit() == Plan.Unit.SAMPLES;
        double[] all = draws;
        int start = size;
        long total = inPlace ? all.length - start : plan.maxProposals() - proposals;
        long count = (total - 1) / BLOCK + 1;
        try (var ahead = new Lookahead<>(blocks.threads(), 0, count, index -> {
            int length = (int) Math.min(BLOCK, total - index * BLOCK);
            double[] into = inPlace ? all : new double[length];
            int from = inPlace ? (int) (start + index * BLOCK) : 0;
            RandomGenerator random = blocks.stream(index + 1);
            return new Block(into, frozen.fill(random, into, from, from + length, inPlace ? Long.MAX_VALUE : length));
        })) {
            for (long index = 0; index < count && size < plan.maxAccepted(); index++) {
                Block block = ahead.next();
                if (!inPlace) {
                    reserve((int) block.counts.accepted());
                    System.arraycopy(block.draws, 0, draws, size, (int) block.counts.accepted());
                }
                inBlocks = inBlocks.plus(block.counts);
                count(block.counts);
            }
        }
        size = (int) Math.min(size, plan.maxAccepted());
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Block(double[] draws, Counts counts) {}

    private void count(Counts work) {
        size += (int) work.accepted();
        proposals += work.proposals();
        progress.report(proposals, size);
    }

    private void reserve(int more) {
        if (draws.length - size < more) {
            // Going by the rate so far, so that too large a result is refused early.
            double expected = (double) size / Math.max(proposals, 1) * plan.maxProposals();
            resize(Math.max(size, (long) Math.min(expected, (double) plan.maxAccepted())) + more);
        }
    }

    private void resize(long length) {
        if (length != draws.length) {
            draws = Heap.resize(draws, length, 1, WHAT);
        }
    }
}

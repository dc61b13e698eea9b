package org.sampler.rejection;

import java.util.Optional;

/**
 * Trials cut into blocks, each with its own stream. The result is defined by running them in order. Other threads only
 * work ahead: a block in which the run ends or fails is run again in order, so the thread count cannot show.
 */
final class BlockRun {
    // These three fix which stream each trial gets: changing them changes every seed's draws.
    private static final long FIRST_SIZE = 256;
    private static final int BLOCKS_PER_SIZE = 8;
    private static final int DOUBLINGS = 8;

    private static final long NANOS_WORTH_THREADS = 2_000_000;

    private final TrialLoop loop;
    private final Plan plan;
    private final Randomness.Blocks blocks;

    BlockRun(TrialLoop loop, Plan plan, Randomness.Blocks blocks) {
        this.loop = loop;
        this.plan = plan;
        this.blocks = blocks;
    }

    void complete(Tally tally, Trial trial, Progress progress) {
        long started = System.nanoTime();
        for (long block = 0; !tally.isDone(); block++) {
            if (blocks.threads() > 1 && System.nanoTime() - started > NANOS_WORTH_THREADS) {
                completeInParallel(tally, trial, block, progress);
            } else {
                tally.run(trial, blocks.stream(block), size(block), progress);
            }
        }
    }

    /** Small at first, so that a few slow trials are shared out too. */
    private static long size(long block) {
        return FIRST_SIZE << Math.min(block / BLOCKS_PER_SIZE, DOUBLINGS);
    }

    /** How many trials come before a block. */
    private static long start(long block) {
        long growing = Math.min(block, BLOCKS_PER_SIZE * DOUBLINGS);
        long start = (block - growing) * size(block);
        for (long earlier = 0; earlier < growing; earlier++) {
            start += size(earlier);
        }
        return start;
    }

    private void completeInParallel(Tally tally, Trial trial, long first, Progress progress) {
        int recordedDraws = trial.drawsBeforeTest();
        try (var ahead =
                new Lookahead<>(blocks.threads(), first, Long.MAX_VALUE, block -> alone(block, recordedDraws))) {
            for (long block = first; !tally.isDone(); block++) {
                Optional<Tally> result = ahead.next();
                if (result.isPresent() && tally.absorb(result.get())) {
                    tally.report(progress);
                } else {
                    tally.run(trial, blocks.stream(block), size(block), progress);
                }
            }
        }
    }

    private Optional<Tally> alone(long block, int recordedDraws) {
        long start = start(block);
        Table kept = new Table(loop.keptDraws(), 0);
        long trials = Math.max(0, Math.min(size(block), plan.maxProposals() - start));
        Plan share = Plan.proposals(trials).withPatience(plan.patience()).firstAccepted(plan.maxAccepted());
        Tally tally = new Tally(share, loop.recordedTrials() - start, kept, new Table(recordedDraws, 0));
        try {
            tally.run(loop.trials().get(), blocks.stream(block), trials, Progress.NONE);
            return Optional.of(tally);
        } catch (RuntimeException e) {
            return Optional.empty(); // In order, the failure recurs unless the run ends before it.
        }
    }
}

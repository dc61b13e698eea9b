package org.sampler.rejection;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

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
    private static final int AHEAD_PER_THREAD = 3;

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

    private void completeInParallel(Tally tally, Trial trial, long first, Progress progress) {
        int threads = Math.min(blocks.threads(), 4 * Runtime.getRuntime().availableProcessors());
        ExecutorService workers = Executors.newFixedThreadPool(threads, BlockRun::worker);
        try {
            Queue<Future<Tally>> ahead = new ArrayDeque<>();
            long next = first;
            long nextStart = tally.proposals();
            for (long block = first; !tally.isDone(); block++) {
                while (ahead.size() < AHEAD_PER_THREAD * threads && nextStart < plan.maxProposals()) {
                    long index = next++;
                    long start = nextStart;
                    ahead.add(workers.submit(() -> runAlone(index, start, trial.drawsBeforeTest())));
                    nextStart += size(index);
                }
                if (absorb(tally, ahead.remove())) {
                    tally.report(progress);
                } else {
                    tally.run(trial, blocks.stream(block), size(block), progress);
                }
            }
        } finally {
            workers.shutdownNow();
        }
    }

    private Tally runAlone(long block, long start, int recordedDraws) {
        Table kept = new Table(loop.keptDraws(), 0);
        Tally tally = new Tally(plan, loop.recordedTrials() - start, kept, new Table(recordedDraws, 0));
        long trials = Math.min(size(block), plan.maxProposals() - start);
        tally.run(loop.trials().get(), blocks.stream(block), trials, Progress.NONE);
        return tally;
    }

    private static boolean absorb(Tally tally, Future<Tally> block) {
        try {
            return tally.absorb(block.get());
        } catch (ExecutionException e) {
            return false; // In order, the failure recurs unless the run ends before it.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted after " + tally.proposals() + " proposals");
        }
    }

    private static Thread worker(Runnable work) {
        Thread thread = new Thread(work, "sampler-trials");
        thread.setDaemon(true);
        return thread;
    }
}

package org.sampler.rejection;

import java.util.function.Supplier;

/**
 * Repeats a {@link Trial} until a {@link Plan} is met. Conditioning, accept-reject and compiled models all run on it.
 *
 * @param trials makes a trial for each thread
 * @param keptDraws how many of the first draws are kept when a trial is accepted
 * @param recordedTrials how many of the first trials are recorded whether accepted or not; {@link #ALL} for all
 */
public record TrialLoop(Supplier<? extends Trial> trials, int keptDraws, long recordedTrials) {
    public static final long ALL = Long.MAX_VALUE;

    /**
     * Runs trials until the plan is met.
     *
     * @throws RejectionException if the result cannot fit in memory, or patience runs out
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Tally run(Plan plan, Randomness randomness, Progress progress) {
        Trial trial = trials.get();
        boolean bySamples = plan.unit() == Plan.Unit.SAMPLES;
        long samples = bySamples ? plan.maxAccepted() : 0;
        long leastRecorded = recordedTrials == ALL ? Math.min(plan.count(), plan.enough()) : 0;
        Heap.require(samples, keptDraws, "samples");
        Heap.require(leastRecorded, trial.drawsBeforeTest() + (bySamples ? keptDraws : 0L), "kept proposals");
        Table recorded = new Table(trial.drawsBeforeTest(), bySamples ? 0 : leastRecorded);
        Tally tally = new Tally(plan, recordedTrials, new Table(keptDraws, samples), recorded);
        if (randomness instanceof Randomness.Stream stream) {
            if (plan.batch().size() == 1) {
                tally.run(trial, stream.generator(), Long.MAX_VALUE, progress);
            } else {
                BatchRun.complete(tally, trial, plan, stream.generator(), progress);
            }
        } else {
            new BlockRun(this, plan, (Randomness.Blocks) randomness).complete(tally, trial, progress);
        }
        tally.kept().trim();
        recorded.trim();
        return tally;
    }
}

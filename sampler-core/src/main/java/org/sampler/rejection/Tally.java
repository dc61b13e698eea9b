package org.sampler.rejection;

import java.util.random.RandomGenerator;
import org.sampler.rejection.RejectionException.Culprit;

/** What a run, or one block of it, has counted and kept so far. */
public final class Tally {
    private static final long REPORT_NANOS = 2_000_000;

    /** After this many acceptances, the safe share of a projection lies six standard errors below it. */
    private static final long ENOUGH_TO_PROJECT = 1000;

    private static final double SAFE_SHARE = 0.8;

    private final Plan plan;
    private final long toRecord;
    private final Table kept;
    private final Table recorded;
    private long proposals;
    private long accepted;
    private long rejectedInARow;
    private long rejectedAtFirst;
    private long stretch = 64;

    Tally(Plan plan, long toRecord, Table kept, Table recorded) {
        this.plan = plan;
        this.toRecord = toRecord;
        this.kept = kept;
        this.recorded = recorded;
    }

    public long proposals() {
        return proposals;
    }

    public long accepted() {
        return accepted;
    }

    /** A column for each kept draw, with a row for each accepted trial. */
    public Table kept() {
        return kept;
    }

    /** A column for each draw before the test, with a row for each of the first trials, accepted or not. */
    public Table recorded() {
        return recorded;
    }

    boolean isDone() {
        return proposals >= plan.maxProposals() || accepted >= plan.maxAccepted();
    }

    /** Makes up to this many more trials, pausing every few milliseconds to report and to notice an interrupt. */
    void run(Trial trial, RandomGenerator random, long trials, Progress progress) {
        long end = proposals + Math.min(trials, plan.maxProposals() - proposals);
        while (proposals < end && !isDone()) {
            long started = System.nanoTime();
            repeat(trial, random, proposals + Math.min(stretch, end - proposals));
            report(progress);
            if (proposals < end && System.nanoTime() - started < REPORT_NANOS) {
                stretch *= 2;
            }
        }
    }

    private void repeat(Trial trial, RandomGenerator random, long end) {
        long wanted = plan.maxAccepted();
        while (proposals < end && accepted < wanted) {
            boolean passed;
            if (proposals < toRecord) {
                passed = trial.failures(random, 1) == 0;
                count(trial, passed);
            } else if (trial instanceof Proposal proposal && outlasts(Proposal.BURST, end)) {
                burst(proposal, random);
                continue;
            } else {
                passed = skipToPass(trial, random, end);
            }
            if (passed) {
                for (int index = trial.drawsBeforeTest(); index < trial.values.length; index++) {
                    trial.draw(index, random);
                }
                keep(trial);
            }
        }
    }

    /** Whether this many more trials can neither end the run nor be the first to pass. */
    private boolean outlasts(int trials, long end) {
        return accepted > 0
                && trials <= end - proposals
                && trials <= plan.maxAccepted() - accepted
                && trials < plan.patience() - rejectedInARow;
    }

    private void burst(Proposal proposal, RandomGenerator random) {
        int count = proposal.burst(random);
        kept.addNumbers(proposal.accepted(), count);
        proposals += Proposal.BURST;
        accepted += count;
        rejectedInARow = (count == 0 ? rejectedInARow : 0) + proposal.rejectedAtEnd();
    }

    private boolean skipToPass(Trial trial, RandomGenerator random, long end) {
        int most = (int) Math.min(Math.min(end - proposals, plan.patience() - rejectedInARow), Integer.MAX_VALUE);
        int failed = trial.failures(random, most);
        count(failed, failed < most);
        return failed < most;
    }

    void count(Trial trial, boolean passed) {
        if (proposals < toRecord) {
            recorded.add(trial);
        }
        count(passed ? 0 : 1, passed);
    }

    private void count(int failed, boolean thenPassed) {
        proposals += failed;
        rejectedInARow += failed;
        if (thenPassed) {
            proposals++;
            if (accepted++ == 0) {
                rejectedAtFirst = rejectedInARow;
            }
            rejectedInARow = 0;
        } else if (rejectedInARow >= plan.patience()) {
            throw outOfPatience();
        }
    }

    void keep(Trial trial) {
        kept.add(trial);
    }

    void report(Progress progress) {
        progress.report(proposals, accepted);
        if (plan.unit() == Plan.Unit.PROPOSALS && accepted >= Table.SMALL / 2) {
            // Five standard errors over the rate so far.
            double rate = (accepted + 5 * Math.sqrt(accepted * (1 - (double) accepted / proposals))) / proposals;
            kept.expect(Math.min((long) Math.ceil(rate * plan.count()), plan.maxAccepted()));
        }
        if (accepted >= ENOUGH_TO_PROJECT) {
            requireRoomAtThisRate();
        }
    }

    private void requireRoomAtThisRate() {
        double growth =
                SAFE_SHARE * Math.min((double) plan.maxProposals() / proposals, (double) plan.maxAccepted() / accepted);
        Heap.require((long) (growth * accepted), kept.width(), "or more kept trials");
        Heap.require(Math.min(toRecord, (long) (growth * proposals)), recorded.width(), "or more kept proposals");
    }

    /** Adds a block that was run on its own, unless the run would have ended within it. */
    boolean absorb(Tally block) {
        long unbroken = rejectedInARow + (block.accepted == 0 ? block.proposals : block.rejectedAtFirst);
        if (unbroken >= plan.patience() || accepted + block.accepted >= plan.maxAccepted()) {
            return false;
        }
        kept.addAll(block.kept);
        recorded.addAll(block.recorded);
        proposals += block.proposals;
        accepted += block.accepted;
        rejectedInARow = block.accepted == 0 ? unbroken : block.rejectedInARow;
        return true;
    }

    private RejectionException outOfPatience() {
        String history = accepted == 0 ? " and none was ever accepted" : " after " + accepted + " had been accepted";
        return new RejectionException(
                Culprit.CONDITION,
                rejectedInARow + " proposals in a row were rejected" + history
                        + "; check that a proposal can be accepted at all, or raise patience");
    }
}

package org.sampler.rejection;

import java.util.BitSet;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One batch of trials, each draw made for all of them before the next. */
final class BatchRun {
    private static final String WHAT = "trials in one batch";
    private static final int REPORT_MASK = 4095;

    private final Tally tally;
    private final Trial trial;
    private final Progress progress;
    private final int size;
    private final double[][] columns;
    private final @Nullable Object[] suspended;

    private BatchRun(Tally tally, Trial trial, Progress progress, int size) {
        this.tally = tally;
        this.trial = trial;
        this.progress = progress;
        this.size = size;
        this.columns = new double[trial.values.length][size];
        this.suspended = new Object[size];
    }

    static void complete(Tally tally, Trial trial, Plan plan, RandomGenerator random, Progress progress) {
        while (!tally.isDone()) {
            long size = plan.batch().next(plan, tally.proposals(), tally.accepted());
            Heap.require(size, trial.values.length + 1L, WHAT);
            try {
                new BatchRun(tally, trial, progress, (int) size).run(plan, random);
            } catch (OutOfMemoryError e) {
                // The size of a vector draw is unknown until it is made.
                throw Heap.exhausted(size, trial.values.length + 1L, WHAT);
            }
        }
    }

    private void run(Plan plan, RandomGenerator random) {
        BitSet rows = new BitSet(size);
        rows.set(0, size);
        for (int index = 0; index < trial.drawsBeforeTest(); index++) {
            draw(index, rows, random);
        }
        long missing = plan.unit() == Plan.Unit.SAMPLES ? plan.count() - tally.accepted() : size;
        BitSet counted = new BitSet(size);
        for (int row = 0; row < size; row++) {
            load(row);
            boolean passed = trial.test(random);
            rows.set(row, passed && missing-- > 0);
            if (!tally.isDone()) {
                tally.count(trial, passed);
                counted.set(row, passed);
            }
        }
        for (int index = trial.drawsBeforeTest(); index < columns.length; index++) {
            draw(index, rows, random);
        }
        for (int row = counted.nextSetBit(0); row >= 0; row = counted.nextSetBit(row + 1)) {
            load(row);
            tally.keep(trial);
        }
    }

    private void draw(int index, BitSet rows, RandomGenerator random) {
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            load(row);
            trial.draw(index, random);
            for (int column = 0; column < columns.length; column++) {
                columns[column][row] = trial.values[column];
            }
            suspended[row] = trial.suspend();
        }
    }

    private void load(int row) {
        if ((row & REPORT_MASK) == 0) {
            tally.report(progress);
        }
        for (int index = 0; index < columns.length; index++) {
            trial.values[index] = columns[index][row];
        }
        trial.resume(suspended[row]);
    }
}

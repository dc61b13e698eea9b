package org.sampler.rejection;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The draws and the test that a {@link TrialLoop} repeats. An instance is reused, by one thread. */
public abstract class Trial {
    /** One number for each draw of the current trial; NaN for a draw that is not a single number. */
    protected final double[] values;

    private final int drawsBeforeTest;

    protected Trial(int drawsBeforeTest, int drawsAfterTest) {
        this.values = new double[drawsBeforeTest + drawsAfterTest];
        this.drawsBeforeTest = drawsBeforeTest;
    }

    /** Makes one draw. Those after the test are made for accepted trials only. */
    protected abstract void draw(int index, RandomGenerator random);

    protected abstract boolean test(RandomGenerator random);

    /** Called when a value about to be kept is NaN: throws, unless that marks a draw that is not a single number. */
    protected abstract void keptNaN(int index);

    /** Whether a draw about to be kept is TRUE or FALSE, which as an index differs from 1 or 0. */
    protected boolean isLogical(int index) {
        return false;
    }

    /** The draws before the test, then the test. */
    private boolean attempt(RandomGenerator random) {
        for (int index = 0; index < drawsBeforeTest; index++) {
            draw(index, random);
        }
        return test(random);
    }

    /** Makes attempts until one passes or this many have failed, and returns how many failed. */
    protected int failures(RandomGenerator random, int most) {
        int failed = 0;
        while (failed < most && !attempt(random)) {
            failed++;
        }
        return failed;
    }

    /** Whatever this trial has drawn besides {@link #values}, for a batch to set aside. */
    protected @Nullable Object suspend() {
        return null;
    }

    /** Takes back what {@link #suspend} gave. */
    protected void resume(@Nullable Object state) {}

    final int drawsBeforeTest() {
        return drawsBeforeTest;
    }
}

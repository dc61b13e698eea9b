package org.sampler.rejection;

import java.util.concurrent.CancellationException;

/** Told the counts so far every few milliseconds, on the thread that started the run. */
@FunctionalInterface
public interface Progress {
    Progress NONE = new Progress() {
        @Override
        public void update(long proposals, long accepted) {}
    };

    void update(long proposals, long accepted);

    /** For the run to call: an update, unless the thread has been interrupted. */
    default void report(long proposals, long accepted) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted after " + proposals + " proposals");
        }
        update(proposals, accepted);
    }
}

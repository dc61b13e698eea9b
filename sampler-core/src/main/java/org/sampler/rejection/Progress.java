package org.sampler.rejection;

/** Told the counts so far every few milliseconds, on the thread that started the run. */
@FunctionalInterface
public interface Progress {
    Progress NONE = new Progress() {
        @Override
        public void update(long proposals, long accepted) {}
    };

    void update(long proposals, long accepted);
}

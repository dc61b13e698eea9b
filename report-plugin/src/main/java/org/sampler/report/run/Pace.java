package org.sampler.report.run;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Says when long work should next report, and how long it has to go. */
public final class Pace {
    private static final long INTERVAL = TimeUnit.SECONDS.toNanos(2);

    private final long start = System.nanoTime();
    private final AtomicLong reported = new AtomicLong(start);

    /** True once every two seconds, for one of the threads that ask. */
    public boolean isDue() {
        long last = reported.get();
        long now = System.nanoTime();
        return now - last >= INTERVAL && reported.compareAndSet(last, now);
    }

    public double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }

    public String timeLeft(long done, long total) {
        if (done == 0) {
            return "time left unknown";
        }
        long left = (long) Math.ceil(seconds() * (total - done) / done);
        return "about " + (left < 120 ? left + " s" : left < 7200 ? left / 60 + " min" : left / 3600 + " h") + " left";
    }
}

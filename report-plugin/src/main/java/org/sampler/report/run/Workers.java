package org.sampler.report.run;

import java.util.Collections;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;

/** Shares numbered pieces of work between threads. */
public final class Workers {
    private Workers() {}

    /** A thread that never keeps Maven from exiting. */
    public static Thread daemon(Runnable work) {
        var thread = new Thread(work, "sampler");
        thread.setDaemon(true);
        return thread;
    }

    /**
     * Does pieces 0, 1, 2… in that order of starting, until one answers false or fails. Every piece below that one is
     * finished, so the outcome does not depend on the number of threads.
     */
    public static void whileTrue(int pieces, int threads, IntPredicate work) {
        AtomicInteger next = new AtomicInteger();
        SortedMap<Integer, RuntimeException> failures = Collections.synchronizedSortedMap(new TreeMap<>());
        Callable<Boolean> worker = () -> {
            for (int piece = next.getAndIncrement(); piece < pieces; piece = next.getAndIncrement()) {
                try {
                    if (Thread.currentThread().isInterrupted() || !work.test(piece)) {
                        next.set(pieces);
                    }
                } catch (RuntimeException e) {
                    failures.put(piece, e);
                    next.set(pieces);
                }
            }
            return true;
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads, Workers::daemon);
        try {
            for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(threads, worker))) {
                done.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw (Error) e.getCause();
        } finally {
            pool.shutdownNow();
        }
        if (!failures.isEmpty()) {
            throw Objects.requireNonNull(failures.get(failures.firstKey()));
        }
    }
}

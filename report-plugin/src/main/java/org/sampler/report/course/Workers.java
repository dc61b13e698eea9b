package org.sampler.report.course;

import java.util.ArrayList;
import java.util.Collection;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** The threads that work on a course's pages. */
final class Workers implements AutoCloseable {
    private final ExecutorService pool;

    Workers(int threads) {
        pool = Executors.newFixedThreadPool(threads, Workers::daemon);
    }

    /** A thread that never keeps Maven from exiting. */
    static Thread daemon(Runnable work) {
        var thread = new Thread(work, "sampler");
        thread.setDaemon(true);
        return thread;
    }

    /** Does the work on every item, and waits for all of it. */
    <T> void forEach(Collection<T> items, Consumer<T> work) {
        var started = new ArrayList<Future<?>>();
        for (T item : items) {
            started.add(pool.submit(() -> work.accept(item)));
        }
        try {
            for (Future<?> task : started) {
                task.get();
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}

package org.sampler.rejection;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.LongFunction;

/** Gives the results of numbered blocks in order, while a few threads work on the next ones. */
public final class Lookahead<T> implements AutoCloseable {
    private static final int AHEAD_PER_THREAD = 16;

    private final int threads;
    private final long end;
    private final LongFunction<T> job;
    private final ExecutorService workers;
    private final Queue<Future<T>> ahead = new ArrayDeque<>();
    private long next;

    /** The blocks count from {@code first} up to but not including {@code end}. */
    public Lookahead(int threads, long first, long end, LongFunction<T> job) {
        this.threads = Math.min(threads, 4 * Runtime.getRuntime().availableProcessors());
        this.next = first;
        this.end = end;
        this.job = job;
        this.workers = Executors.newFixedThreadPool(this.threads, Lookahead::worker);
    }

    /** The next block's result, or what it threw. */
    public T next() {
        if (threads == 1) {
            return job.apply(next++);
        }
        while (ahead.size() < AHEAD_PER_THREAD * threads && next < end) {
            long block = next++;
            ahead.add(workers.submit(() -> job.apply(block)));
        }
        try {
            return ahead.remove().get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw new IllegalStateException("a block of trials failed", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while waiting for a block of trials");
        }
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }

    private static Thread worker(Runnable work) {
        Thread thread = new Thread(work, "sampler-trials");
        thread.setDaemon(true);
        return thread;
    }
}

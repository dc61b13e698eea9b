package org.sampler.rejection;

/**
 * When a run stops, and in what order it draws.
 *
 * @param patience how many rejections in a row end the run with an error
 * @param enough how many accepted trials end the run early; see {@link #firstAccepted}
 */
public record Plan(Unit unit, long count, Batch batch, long patience, long enough) {
    public static final long DEFAULT_PATIENCE = 100_000_000;

    /** What {@link #count} counts. */
    public enum Unit {
        SAMPLES,
        PROPOSALS
    }

    public Plan {
        if (count < 0 || enough < 0) {
            throw new IllegalArgumentException("a count cannot be negative, but it is " + Math.min(count, enough));
        }
        if (patience < 1) {
            throw new IllegalArgumentException("patience must be at least 1, but it is " + patience);
        }
    }

    public Plan(Unit unit, long count, Batch batch, long patience) {
        this(unit, count, batch, patience, Long.MAX_VALUE);
    }

    /** Stops at this many accepted trials. */
    public static Plan samples(long count) {
        return new Plan(Unit.SAMPLES, count, Batch.NONE, DEFAULT_PATIENCE);
    }

    /** Stops after this many trials. */
    public static Plan proposals(long count) {
        return new Plan(Unit.PROPOSALS, count, Batch.NONE, DEFAULT_PATIENCE);
    }

    public Plan withBatch(Batch batch) {
        return new Plan(unit, count, batch, patience, enough);
    }

    public Plan withPatience(long patience) {
        return new Plan(unit, count, batch, patience, enough);
    }

    /**
     * The same run, abandoned once this many trials are accepted. Its draws are a prefix of the full run's; its counts
     * and the stream's position afterwards are not the full run's.
     */
    public Plan firstAccepted(long enough) {
        return new Plan(unit, count, batch, patience, enough);
    }

    /** The most trials that the run may make. */
    public long maxProposals() {
        return unit == Unit.PROPOSALS ? count : Long.MAX_VALUE;
    }

    /** The most trials that the run may accept. */
    public long maxAccepted() {
        return unit == Unit.SAMPLES ? Math.min(count, enough) : enough;
    }
}

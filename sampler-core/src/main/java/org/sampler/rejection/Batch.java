package org.sampler.rejection;

/**
 * Makes each draw for many trials before the next draw, which is the order of vectorised R code.
 *
 * <p>When proposals are counted, the last batch shrinks to the number left. When samples are counted, the last batch
 * is drawn and tested whole, as in R, and the trials after the last sample are neither kept nor counted.
 */
public record Batch(long size) {
    /** One whole trial after another. */
    public static final Batch NONE = new Batch(1);

    /** Each batch has as many trials as there are samples still missing. */
    public static final Batch SHORTFALL = new Batch(Long.MAX_VALUE);

    public Batch {
        if (size < 1) {
            throw new IllegalArgumentException("batch must be at least 1, but it is " + size);
        }
    }

    public static Batch of(long size) {
        return new Batch(size);
    }

    long next(Plan plan, long proposals, long accepted) {
        if (plan.unit() == Plan.Unit.PROPOSALS) {
            return Math.min(size, plan.count() - proposals);
        }
        return size == SHORTFALL.size ? plan.count() - accepted : size;
    }
}

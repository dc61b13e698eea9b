package org.sampler.envelope;

/**
 * The work a sampler has done.
 *
 * @param proposals points drawn under the hull
 * @param accepted proposals that became draws
 * @param evaluations all calls of the log density; a call of the slope at the same x is not counted again
 * @param probes those evaluations that served to find and check the target, rather than to decide a proposal
 */
public record Counts(long proposals, long accepted, long evaluations, long probes) {
    public static final Counts ZERO = new Counts(0, 0, 0, 0);

    public Counts plus(Counts other) {
        return new Counts(
                proposals + other.proposals,
                accepted + other.accepted,
                evaluations + other.evaluations,
                probes + other.probes);
    }

    Counts minus(Counts other) {
        return plus(new Counts(-other.proposals, -other.accepted, -other.evaluations, -other.probes));
    }
}

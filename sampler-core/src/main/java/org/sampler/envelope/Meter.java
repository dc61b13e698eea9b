package org.sampler.envelope;

/** Evaluates a target and keeps the counts, for one thread. */
final class Meter {
    final Target target;
    long accepted;
    long rejected;
    private long decisions;
    private long probes;

    Meter(Target target) {
        this(target, 0);
    }

    Meter(Target target, long probes) {
        this.target = target;
        this.probes = probes;
    }

    /** The log density, wanted to decide a proposal. */
    double evaluate(double x) {
        decisions++;
        return target.logDensity(x);
    }

    /** The log density, wanted to find or check the target; -Inf on and beyond the bounds. */
    double probe(double x) {
        return target.surrounds(x) ? probeEvenOnBound(x) : Double.NEGATIVE_INFINITY;
    }

    double probeEvenOnBound(double x) {
        probes++;
        return target.logDensity(x);
    }

    long proposals() {
        return accepted + rejected;
    }

    Counts counts() {
        return new Counts(proposals(), accepted, decisions + probes, probes);
    }
}

package org.sampler.report.experiment;

/** Where an experiment's random numbers come from. */
public enum Generator {
    /** The draws of R's {@code set.seed}. */
    R,
    /** Our own streams, which run on all cores. */
    FAST
}

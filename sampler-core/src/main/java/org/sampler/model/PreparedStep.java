package org.sampler.model;

import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.rejection.Randomness;

/** A step whose names have their values. It can be run any number of times, on any threads. */
public interface PreparedStep {
    /**
     * Draws until the plan is met.
     *
     * @throws org.sampler.syntax.ProblemException at the expression or setting that is at fault
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    StepResult run(Plan plan, Randomness randomness, Progress progress);
}

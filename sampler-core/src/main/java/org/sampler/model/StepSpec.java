package org.sampler.model;

import org.sampler.syntax.Position;

/** What to sample, and by which method. */
public sealed interface StepSpec permits RejectionSpec, AcceptRejectSpec, EnvelopeSpec, ArsSpec {
    /** Where a problem with the step as a whole is placed. */
    Position at();
}

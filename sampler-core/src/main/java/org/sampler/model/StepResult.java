package org.sampler.model;

import java.util.Map;
import org.sampler.expression.Fields;

/** What one run gave. Its arrays are shared, never copied, so nobody may write to them. */
public sealed interface StepResult permits RejectionResult, AcceptRejectResult, HullResult {
    long proposals();

    long accepted();

    /** The accepted draws, in the order of their variables. */
    Map<String, double[]> columns();

    /** What expressions reach as {@code STEP$name}. */
    Fields fields();
}

package org.sampler.report.run;

import org.jspecify.annotations.Nullable;
import org.sampler.rejection.Batch;
import org.sampler.rejection.Plan;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Expr;

/**
 * How much of its last drawing statement a pass needs. Nothing draws after it, so it may stop early.
 *
 * @param length how many of its leading values are read
 * @param ofAllTrials whether only a step's {@code all} is read, so that rejected trials count too
 * @param shorter the expression that draws only those values, for a {@code let}
 */
record Prefix(long length, boolean ofAllTrials, @Nullable Expr shorter) {
    static final long ALL = Long.MAX_VALUE;
    static final Prefix WHOLE = new Prefix(ALL, false, null);

    Statement shorten(Statement statement) {
        return shorter == null ? statement : new Statement.Let(statement.at(), statement.name(), shorter);
    }

    Plan shorten(Plan plan) {
        if (length >= plan.count()) {
            return plan;
        }
        return ofAllTrials && plan.batch().equals(Batch.NONE) ? Plan.proposals(length) : plan.firstAccepted(length);
    }
}

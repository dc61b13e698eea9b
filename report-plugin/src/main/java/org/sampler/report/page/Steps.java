package org.sampler.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.sampler.math.Decimals;
import org.sampler.model.AcceptRejectResult;
import org.sampler.model.HullResult;
import org.sampler.model.StepResult;
import org.sampler.report.experiment.Entry;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Statement;
import org.sampler.report.figure.Phrases;

/** How a page shows an experiment's steps. */
final class Steps {
    private Steps() {}

    /** A statement's lines as they were typed. */
    static String typed(Experiment experiment, Statement statement) {
        return experiment.entries().stream()
                .filter(entry -> statement instanceof Statement.Step
                        ? entry.key().startsWith(statement.name() + ".")
                        : entry.at().line() == statement.at().line())
                .map(Entry::typed)
                .collect(Collectors.joining("\n"));
    }

    static String listing(Experiment experiment, Statement statement, Fragments fragments) {
        return fragments.listing("properties", typed(experiment, statement));
    }

    /** A sentence or two on the work that a step did. */
    static String counts(StepResult result) {
        List<String> sentences = new ArrayList<>();
        if (result.proposals() > 0) {
            sentences.add("Accepted " + Phrases.grouped(result.accepted()) + " of "
                    + Phrases.count(result.proposals(), "proposal") + " (" + rate(result) + ").");
        }
        if (result instanceof AcceptRejectResult acceptReject) {
            sentences.add("The bound is " + exponential(acceptReject.logBound()) + ".");
        } else if (result instanceof HullResult hull) {
            if (hull.adaptive()) {
                long probes = hull.counts().probes();
                sentences.add("Deciding them took " + Phrases.count(hull.evaluations() - probes, "evaluation")
                        + " of the log density. Finding and checking the target took " + Phrases.grouped(probes)
                        + " more.");
            }
            sentences.add(
                    "The area under the envelope is " + exponential(hull.hull().logMass()) + ".");
        }
        return String.join(" ", sentences);
    }

    /** A number that is known by its logarithm, and may not fit in a double. */
    private static String exponential(double logarithm) {
        double value = StrictMath.exp(logarithm);
        return value >= Double.MIN_NORMAL && value <= Double.MAX_VALUE
                ? Decimals.format(value)
                : "exp(" + Decimals.format(logarithm) + ")";
    }

    static String rate(StepResult result) {
        if (result.proposals() == 0) {
            return "";
        }
        double percent = 100.0 * result.accepted() / result.proposals();
        // Near 100%, the digits that matter are those of the share rejected.
        String digits = percent > 99 && percent < 100
                ? Numbers.asPreciseAs(percent, 100 - percent)
                : Numbers.format(percent, 3);
        return digits + "%";
    }
}

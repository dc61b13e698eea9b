package org.sampler.report.page;

import org.sampler.stats.Summaries;

/** A Monte Carlo estimate. Its error is NaN when unknown. */
record Estimate(double value, double error) {
    /** The mean of independent draws. */
    static Estimate meanOf(double[] draws) {
        double error = draws.length < 2 ? Double.NaN : Summaries.sd(draws) / Math.sqrt(draws.length);
        return new Estimate(Summaries.mean(draws), error);
    }

    String valueText() {
        return Numbers.asPreciseAs(value, error);
    }

    String errorText() {
        return Double.isNaN(error) ? "" : Numbers.asPreciseAs(error, error);
    }

    String text() {
        return Double.isNaN(error) ? valueText() : valueText() + " ± " + errorText();
    }
}

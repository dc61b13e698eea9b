package org.sampler.report.figure;

import org.sampler.report.figure.chart.Span;
import org.sampler.stats.Quantiles;

/** Chooses the part of an axis that is worth showing. */
final class Spans {
    private static final double TAIL = 0.005;

    private Spans() {}

    /** The range of the values, without far outliers such as a Cauchy sample has. */
    static Span bulk(double[] values) {
        Span core = Span.of(Quantiles.of(values, TAIL, 1 - TAIL));
        return core.width() == 0 ? Span.of(values) : reaching(core, Span.of(values));
    }

    /** A span that is stretched to each end of another, if that end is not far off. */
    static Span reaching(Span core, Span outer) {
        double near = core.width() / 2;
        return core.and(Span.of(
                core.low() - outer.low() <= near ? outer.low() : core.low(),
                outer.high() - core.high() <= near ? outer.high() : core.high()));
    }
}

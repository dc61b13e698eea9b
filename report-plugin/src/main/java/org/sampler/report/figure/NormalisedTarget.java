package org.sampler.report.figure;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.sampler.envelope.Hull;
import org.sampler.math.Elementary;
import org.sampler.model.AcceptRejectResult;
import org.sampler.model.HullResult;
import org.sampler.model.StepResult;
import org.sampler.report.figure.chart.Span;

/**
 * A step's target as a probability distribution, by the midpoint rule. The draws only say where the cells should be
 * fine: every mass comes from the target itself, and the cells reach far beyond the draws.
 */
final class NormalisedTarget {
    private static final int CELLS = 4000;
    private static final int TAIL_CELLS = 500;
    private static final double TAIL_GROWTH = 1.06;

    private final DoubleUnaryOperator density;
    private final boolean discrete;
    private final double[] edges;
    private final double[] massBelow;

    static NormalisedTarget of(StepResult step, Ranks draws) {
        if (step instanceof AcceptRejectResult trials) {
            return trials.discrete()
                    ? new NormalisedTarget(
                            x -> trials.density().applyAsDouble(Math.rint(x)),
                            true,
                            trials.lower() - 0.5,
                            trials.upper() + 0.5,
                            draws)
                    : new NormalisedTarget(trials.density(), false, trials.lower(), trials.upper(), draws);
        }
        HullResult hulled = (HullResult) step;
        Hull hull = hulled.hull();
        double peak = HullViews.logDensity(hulled, draws.values()[draws.values().length / 2]);
        return new NormalisedTarget(
                x -> Elementary.exp(HullViews.logDensity(hulled, x) - peak), false, hull.from(), hull.to(), draws);
    }

    private NormalisedTarget(DoubleUnaryOperator density, boolean discrete, double lower, double upper, Ranks draws) {
        this.density = density;
        this.discrete = discrete;
        this.edges = edges(draws.values(), lower, upper);
        this.massBelow = new double[edges.length];
        for (int i = 1; i < edges.length; i++) {
            double height = density.applyAsDouble(edges[i - 1] / 2 + edges[i] / 2);
            // Far out, a formula may be Inf times 0.
            massBelow[i] =
                    massBelow[i - 1] + (Double.isFinite(height) && height > 0 ? height * (edges[i] - edges[i - 1]) : 0);
        }
    }

    private double[] edges(double[] draws, double lower, double upper) {
        double[] knots = (discrete
                        ? Arrays.stream(draws).flatMap(x -> DoubleStream.of(Math.rint(x) - 0.5, Math.rint(x) + 0.5))
                        : Arrays.stream(draws))
                .sorted()
                .distinct()
                .toArray();
        DoubleStream.Builder cuts = DoubleStream.builder().add(knots[0]);
        int parts = 1 + CELLS / knots.length;
        for (int i = 1; i < knots.length; i++) {
            Span gap = Span.of(knots[i - 1], knots[i]);
            IntStream.rangeClosed(1, parts).forEach(part -> cuts.add(gap.at((double) part / parts)));
        }
        Span span = Span.of(knots).opened();
        double reach = span.width() / CELLS;
        for (int i = 0; i < TAIL_CELLS; i++, reach *= TAIL_GROWTH) {
            for (double edge : new double[] {knots[0] - reach, knots[knots.length - 1] + reach}) {
                cuts.add(Math.max(lower, Math.min(upper, discrete ? Math.floor(edge) + 0.5 : edge)));
            }
        }
        return cuts.build().filter(Double::isFinite).sorted().distinct().toArray();
    }

    boolean isDiscrete() {
        return discrete;
    }

    double density(double x) {
        return density.applyAsDouble(x) / massBelow[edges.length - 1];
    }

    /** Where nearly all the mass lies, or nothing if the cells found none. */
    Span body() {
        return massBelow[edges.length - 1] > 0 ? Span.of(quantile(0.01), quantile(0.99)) : Span.EMPTY;
    }

    /** For a probability strictly between 0 and 1. */
    double quantile(double probability) {
        double mass = probability * massBelow[edges.length - 1];
        int found = Arrays.binarySearch(massBelow, mass);
        int cell = Math.max(1, found >= 0 ? found : -found - 1);
        double x = found >= 0
                ? edges[found]
                : Span.of(edges[cell - 1], edges[cell])
                        .at((mass - massBelow[cell - 1]) / (massBelow[cell] - massBelow[cell - 1]));
        return discrete ? Math.rint(x) : x;
    }
}

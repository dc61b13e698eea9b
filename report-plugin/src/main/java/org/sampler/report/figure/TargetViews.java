package org.sampler.report.figure;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.sampler.model.AcceptRejectResult;
import org.sampler.rejection.Trace;
import org.sampler.report.figure.chart.Ink;
import org.sampler.report.figure.chart.Mark;
import org.sampler.report.figure.chart.Pen;
import org.sampler.report.figure.chart.Series;
import org.sampler.report.figure.chart.Span;
import org.sampler.report.figure.chart.Symbol;
import org.sampler.stats.Histogram;
import org.sampler.stats.Pretty;
import org.sampler.stats.Quantiles;

/** A step's draws against its target. */
final class TargetViews {
    /** Fewer draws than this say little about where the target lies. */
    static final int FEW_DRAWS = 20;

    /** How far above its height at a typical proposal the scaled proposal density is followed. */
    private static final double HEADROOM = 8;

    private static final int TRIALS_SHOWN = 1000;
    private static final int MOST_WHOLE_NUMBERS = 200;

    private TargetViews() {}

    static Layer qqplot(Scene scene) {
        Ranks draws = Ranks.of(scene.draws());
        NormalisedTarget target = NormalisedTarget.of(scene.step(), draws);
        double[] expected =
                Arrays.stream(draws.probabilities()).map(target::quantile).toArray();
        return SampleLayers.quantiles(scene, expected, "target", draws, "the draws", same -> same);
    }

    static Layer histogram(Scene scene) {
        double[] draws = scene.draws();
        NormalisedTarget target = NormalisedTarget.of(scene.step(), Ranks.of(draws));
        Span range = scene.rangeOr(Spans.bulk(draws).and(target.body()));
        boolean whole = target.isDiscrete() && range.width() <= MOST_WHOLE_NUMBERS;
        double[] breaks = whole
                ? wholeNumbers(range.and(Span.of(range.high() + 1)), -0.5)
                : breaks(scene, range, draws.length, target.isDiscrete());
        Span covered = Span.of(breaks);
        double[] inside = Arrays.stream(draws).filter(covered::contains).toArray();
        int[] counts = Histogram.of(inside, breaks).counts();
        double[] heights = BarLayers.each(counts.length, i -> counts[i] / (draws.length * (breaks[i + 1] - breaks[i])));
        double[] middles = BarLayers.each(counts.length, i -> breaks[i] / 2 + breaks[i + 1] / 2);
        Curve curve = whole ? Curve.at(target::density, middles) : scene.trace(target::density, covered);
        int beyond = draws.length - inside.length;
        return new Layer(
                List.of(
                        new Series(
                                "draws",
                                Ink.BLUE,
                                whole ? BarLayers.around(middles, heights, 0, 1) : BarLayers.cells(breaks, heights)),
                        whole
                                ? curve.dots("target", Ink.ORANGE, Symbol.DOT)
                                : curve.series("target", Ink.ORANGE, Pen.SOLID)),
                Layer.countingAxis("x", covered, middles),
                Layer.axis(
                        whole ? "probability" : "density",
                        Span.of(heights).and(curve.heights()).and(Span.of(0))),
                Phrases.count(draws.length, "draw") + " against the normalised target" + offAxis(beyond),
                Layer.peak(middles, heights));
    }

    private static String offAxis(long count) {
        return count == 0 ? "" : " (" + count + " beyond the axis)";
    }

    /** About the Rice rule's number of cells, which shows more of the fit than Sturges'. */
    private static double[] breaks(Scene scene, Span range, int draws, boolean discrete) {
        double[] breaks = scene.has("breaks")
                ? BarLayers.breaks(scene, range)
                : Pretty.breaks(range.low(), range.high(), (int) Math.min(50, 2 * StrictMath.cbrt(draws)));
        // A cell that is closed at both ends would hold one whole number too many.
        return discrete ? Arrays.stream(breaks).map(edge -> edge + 0.5).toArray() : breaks;
    }

    static Layer trials(Scene scene) {
        AcceptRejectResult step = (AcceptRejectResult) scene.step();
        Trace trace = step.trace();
        int count = Math.min(TRIALS_SHOWN, trace.x().length);
        Span proposals = Span.of(Quantiles.of(Arrays.copyOf(trace.x(), count), 0.05, 0.95));
        Span core = step.accepted() < FEW_DRAWS
                ? proposals.and(NormalisedTarget.of(step, Ranks.of(trace.x())).body())
                : Spans.reaching(Spans.bulk(scene.draws()), proposals);
        Span whole = Spans.reaching(
                Spans.reaching(core, Span.of(Arrays.copyOf(trace.x(), count))),
                new Span(step.lower(), step.upper(), Double.POSITIVE_INFINITY));
        Span range = scene.rangeOr(whole.opened());
        boolean dotted = step.discrete() && range.width() <= MOST_WHOLE_NUMBERS;
        Curve target = outline(scene, step.density(), range, step.discrete());
        Curve proposal = outline(scene, step.scaledProposal(), range, step.discrete());
        double typical = Quantiles.of(
                Arrays.stream(trace.x(), 0, count).map(step.scaledProposal()).toArray(), 0.5)[0];
        double top = Math.min(target.heights().and(proposal.heights()).high(), HEADROOM * typical);
        long beyond = Arrays.stream(trace.x(), 0, count)
                .filter(x -> !range.contains(x))
                .count();
        Mark.Dots accepted = dots(trace, count, true, dotted);
        return new Layer(
                List.of(
                        new Series("accepted", Ink.BLUE, accepted),
                        new Series("rejected", Ink.ORANGE, dots(trace, count, false, dotted)),
                        target.series("target", Ink.TEXT, Pen.SOLID),
                        proposal.series("bound × proposal", Ink.GREEN, Pen.DASHED)),
                Layer.axis("x", Span.of(target.x())),
                Layer.axis(step.discrete() ? "probability" : "density", Span.of(0, top)),
                (count < step.proposals() ? "the first " : "") + Phrases.count(count, "proposal") + ", of which the "
                        + accepted.x().length + " under the target were accepted" + offAxis(beyond),
                "The rejected points lie between the target and the scaled proposal density above it.");
    }

    /** Probabilities of whole numbers are drawn as steps one unit wide. */
    private static Curve outline(Scene scene, DoubleUnaryOperator density, Span range, boolean discrete) {
        return discrete
                ? scene.trace(
                        x -> density.applyAsDouble(Math.rint(x)), Span.of(range.low() - 0.499, range.high() + 0.499))
                : scene.trace(density, range);
    }

    /** @param spread whether to spread whole numbers over their steps, so that they do not hide one another */
    private static Mark.Dots dots(Trace trace, int count, boolean accepted, boolean spread) {
        int[] chosen = IntStream.range(0, count)
                .filter(i -> trace.accepted()[i] == accepted)
                .toArray();
        double golden = (Math.sqrt(5) - 1) / 2;
        return new Mark.Dots(
                Arrays.stream(chosen)
                        .mapToDouble(i -> trace.x()[i] + (spread ? 0.8 * (i * golden % 1 - 0.5) : 0))
                        .toArray(),
                Arrays.stream(chosen).mapToDouble(i -> trace.height()[i]).toArray(),
                accepted ? Symbol.DOT : Symbol.CROSS);
    }

    private static double[] wholeNumbers(Span range, double offset) {
        double first = Math.ceil(range.low());
        return BarLayers.each(Math.max(2, (int) (Math.floor(range.high()) - first) + 1), i -> first + i + offset);
    }
}

package org.sampler.report.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sampler.envelope.Counts;
import org.sampler.envelope.History;
import org.sampler.envelope.Hull;
import org.sampler.math.Decimals;
import org.sampler.model.HullResult;
import org.sampler.report.figure.chart.Axis;
import org.sampler.report.figure.chart.Ink;
import org.sampler.report.figure.chart.Mark;
import org.sampler.report.figure.chart.Pen;
import org.sampler.report.figure.chart.Series;
import org.sampler.report.figure.chart.Span;
import org.sampler.report.run.Run;

/** How an {@code ars} step improved as it drew. */
final class AdaptationViews {
    private static final int USUAL_STAGES = 10;
    private static final int MOST_STAGES = 24;

    private AdaptationViews() {}

    /** One position of the slider. */
    record Stage(String label, boolean still, List<Panel> panels) {}

    static Layer acceptance(Scene scene) {
        double[] rates = moments(scene, counts -> (double) counts.accepted() / counts.proposals());
        return againstDraws(
                scene,
                rates,
                Layer.axis("acceptance rate", Span.of(rates).and(Span.of(0, 1))),
                "the share of proposals accepted so far");
    }

    static Layer evaluations(Scene scene) {
        double[] calls = moments(scene, counts -> (double) (counts.evaluations() - counts.probes()));
        return againstDraws(
                scene,
                calls,
                Layer.countingAxis("evaluations", Span.of(calls).and(Span.of(0)), calls),
                "evaluations of the log density that were needed to decide proposals");
    }

    private static Layer againstDraws(Scene scene, double[] values, Axis axis, String subject) {
        double[] draws = moments(scene, counts -> (double) counts.accepted());
        return new Layer(
                List.of(scene.line(scene.stepName(), draws, values)),
                new Axis("draws", Span.of(draws), Axis.Scale.LOG),
                axis,
                subject,
                "It goes from " + Labels.number(values[0]) + " to " + Decimals.format(values[values.length - 1], 4)
                        + ".");
    }

    private static double[] moments(Scene scene, ToDoubleFunction<Counts> measure) {
        scene.draws();
        HullResult step = (HullResult) scene.step();
        return Stream.concat(step.history().moments().stream(), Stream.of(step.counts()))
                .filter(counts -> counts.accepted() > 0)
                .mapToDouble(measure)
                .toArray();
    }

    /** The hull on both scales as points are added. The axes stay put, so that only the hull moves. */
    static List<Stage> stages(PanelSpec spec, Run run) {
        Span xlim = Panel.limits(spec.xlim(), spec.logX(), run);
        Scene scene = new Scene(run, spec.layers().get(0), spec, xlim);
        History history = ((HullResult) scene.step()).history();
        NavigableSet<Integer> stills = stills(scene, history);
        NavigableSet<Integer> shown = new TreeSet<>(stills);
        IntStream.rangeClosed(0, Math.min(stills.last(), MOST_STAGES)).forEach(shown::add);
        HullViews views = new HullViews(scene);
        Span logHeights = views.onLogScale(history.hull(0)).y().span();
        Span heights = views.onDensityScale(history.hull(0)).y().span();
        List<Stage> stages = new ArrayList<>();
        for (int stage : shown) {
            Hull hull = history.hull(stage);
            double[] before = history.hull(Math.max(0, stage - 1)).points();
            long proposals = history.counts(stage).proposals();
            stages.add(new Stage(
                    Phrases.count(hull.points().length, "point")
                            + (stage == 0 ? ", at the start" : ", after " + Phrases.count(proposals, "proposal")),
                    stills.contains(stage),
                    List.of(
                            Panel.of(spec, List.of(markingNew(views.onLogScale(hull), before)), xlim, logHeights),
                            Panel.of(spec, List.of(markingNew(views.onDensityScale(hull), before)), xlim, heights))));
        }
        return stages;
    }

    private static NavigableSet<Integer> stills(Scene scene, History history) {
        if (!scene.has("points")) {
            int last = Math.min(USUAL_STAGES, history.stages() - 1);
            return new TreeSet<>(List.of(0, last / 3, last));
        }
        double[] wanted = scene.sample("points");
        if (wanted.length > MOST_STAGES) {
            throw scene.problem(
                    "points", "at most " + MOST_STAGES + " frames can be printed; choose a few, such as c(3, 5, 10)");
        }
        NavigableSet<Integer> stills = new TreeSet<>();
        Arrays.stream(wanted).forEach(points -> stills.add(HullViews.stageWith(history, points)));
        return stills;
    }

    /** Drops a line from the point that the stage before did not have. */
    private static Layer markingNew(Layer layer, double[] before) {
        List<Series> series = new ArrayList<>(layer.series());
        Mark.Dots points = (Mark.Dots) series.get(series.size() - 1).mark();
        for (int i = 0; i < points.x().length; i++) {
            double x = points.x()[i];
            if (Arrays.binarySearch(before, x) < 0) {
                series.add(new Series(
                        "",
                        Ink.GREY,
                        new Mark.Line(
                                new double[] {x, x},
                                new double[] {Double.NEGATIVE_INFINITY, points.y()[i]},
                                Pen.THIN_DASHED)));
            }
        }
        return new Layer(series, layer.x(), layer.y(), layer.subject(), layer.shape());
    }
}

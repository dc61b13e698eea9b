package org.sampler.report.figure;

import java.util.List;

/** The calls that a {@code plot} key is made of. */
@SuppressWarnings("ImmutableEnumChecker") // The drawings are static methods.
enum Kind {
    DENSITY("density", Look.LINE, DataLayers::density, "x ...="),
    HIST("hist", Look.BARS, BarLayers::histogram, "x breaks? freq?"),
    TABLE("table", Look.BARS, BarLayers::table, "x y! freq?"),
    BARPLOT("barplot", Look.BARS, BarLayers::barplot, "height names.arg?"),
    CURVE("curve", Look.LINE, DataLayers::curve, "expr from? to? n?"),
    PLOT("plot", Look.DOTS, DataLayers::points, "x y?"),
    POINTS("points", Look.DOTS, DataLayers::points, "x y?"),
    LINES("lines", Look.LINE, DataLayers::lines, "x y?"),
    ECDF("ecdf", Look.LINE, SampleLayers::ecdf, "x"),
    QQNORM("qqnorm", Look.DOTS, SampleLayers::qqnorm, "y"),
    QQPLOT("qqplot", Look.DOTS, SampleLayers::qqplot, "x y"),
    RUNNING_MEAN("running.mean", Look.LINE, SampleLayers::runningMean, "x"),
    ABLINE("abline", Look.RULE, DataLayers::abline, "a? b? h? v?"),
    TARGET_HIST("hist", Look.VIEW, TargetViews::histogram, "step breaks?"),
    TARGET_QQPLOT("qqplot", Look.VIEW, TargetViews::qqplot, "step"),
    TRIALS("trials", Look.VIEW, TargetViews::trials, "step"),
    CHORDS("chords", Look.VIEW, HullViews::chords, "step points?"),
    HULL("hull", Look.VIEW, HullViews::logScale, "step points?"),
    ENVELOPE("envelope", Look.VIEW, HullViews::densityScale, "step points?"),
    ADAPTATION("adaptation", Look.VIEW, HullViews::logScale, "step points?"),
    ACCEPTANCE("acceptance", Look.LINE, AdaptationViews::acceptance, "step"),
    EVALUATIONS("evaluations", Look.LINE, AdaptationViews::evaluations, "step");

    /** What a layer looks like, which decides how overlays are told apart. A view has colours of its own. */
    enum Look {
        LINE,
        DOTS,
        BARS,
        RULE,
        VIEW
    }

    private interface Drawing {
        Layer draw(Scene scene);
    }

    final String word;
    final Look look;
    final String parameters;
    private final Drawing drawing;

    /** @param parameters as {@code Signature.of} reads them */
    Kind(String word, Look look, Drawing drawing, String parameters) {
        this.word = word;
        this.look = look;
        this.drawing = drawing;
        this.parameters = parameters;
    }

    Layer draw(Scene scene) {
        return drawing.draw(scene);
    }

    /** How many entries of the legend the author names. */
    int labels() {
        return switch (this) {
            case TARGET_HIST -> 2;
            case CHORDS, HULL, ENVELOPE -> 3;
            case TRIALS -> 4;
            default -> 1;
        };
    }

    /** The methods of the steps that this can show: none unless it is a view of a step. */
    List<String> methods() {
        return switch (this) {
            case TARGET_HIST, TARGET_QQPLOT -> List.of("accept-reject", "envelope", "ars");
            case TRIALS -> List.of("accept-reject");
            case CHORDS, HULL, ENVELOPE -> List.of("envelope", "ars");
            case ADAPTATION, ACCEPTANCE, EVALUATIONS -> List.of("ars");
            default -> List.of();
        };
    }
}

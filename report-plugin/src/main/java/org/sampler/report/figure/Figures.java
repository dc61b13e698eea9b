package org.sampler.report.figure;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sampler.expression.Checker;
import org.sampler.expression.Shape;
import org.sampler.report.check.Spread;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Figure;
import org.sampler.report.experiment.Names;
import org.sampler.report.run.Run;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** Draws an experiment's figures. Any number of threads may do so at once. */
public final class Figures {
    private static final int MOST_SPREADS = 6;
    private static final String SPREAD_PREFIX = "check-";

    private Figures() {}

    /** The mistakes in the {@code figure} keys that can be found without running. */
    public static List<Problem> check(Experiment experiment) {
        List<Problem> problems = new ArrayList<>();
        PlotReader reader = new PlotReader(experiment);
        Checker names = Names.of(experiment);
        Set<String> files = new HashSet<>();
        experiment.checks().stream()
                .filter(check -> check.seeds() != null)
                .forEach(check -> files.add(spreadName(check.name()).toLowerCase(Locale.ROOT)));
        for (Figure figure : experiment.figures()) {
            if (!files.add(figure.name().toLowerCase(Locale.ROOT))) {
                problems.add(new Problem(
                        figure.at(),
                        "another figure's file is also called '" + figure.name()
                                + "', but for capitals; rename this one"));
            }
            try {
                FigureSpec.read(figure, reader).panels().forEach(panel -> check(panel, names, problems));
            } catch (ProblemException e) {
                problems.addAll(e.problems());
            }
        }
        return problems.stream().distinct().toList();
    }

    private static void check(PanelSpec panel, Checker names, List<Problem> problems) {
        Stream.of(panel.xlim(), panel.ylim())
                .filter(Objects::nonNull)
                .forEach(limits -> check(limits, names, problems));
        Checker withX = names.child();
        withX.declare("x", Shape.NUMBERS);
        for (LayerSpec layer : panel.layers()) {
            if (layer.kind() == Kind.DENSITY) {
                check(layer.call(), names, problems);
            } else {
                layer.arguments()
                        .forEach(
                                (parameter, value) -> check(value, parameter.equals("expr") ? withX : names, problems));
            }
        }
    }

    private static void check(Expr expression, Checker names, List<Problem> problems) {
        problems.addAll(names.check(expression));
        if (names.draws(expression)) {
            problems.add(
                    new Problem(
                            expression.at(),
                            "a figure may not draw random numbers, or adding it would change the results; draw them with 'let.NAME' and plot that"));
        }
    }

    /**
     * The figures in the file's order, or a few for each step if the file declares none.
     *
     * @throws ProblemException with the problem of each figure that cannot be drawn
     */
    public static List<Picture> draw(Run run) {
        boolean automatic = run.experiment().figures().isEmpty();
        PlotReader reader = new PlotReader(run.experiment());
        List<Picture> pictures = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (Figure figure :
                automatic ? AutomaticFigures.of(run) : run.experiment().figures()) {
            try {
                pictures.add(draw(FigureSpec.read(figure, reader), run));
            } catch (ProblemException e) {
                problems.addAll(e.problems());
            }
        }
        // A figure that nobody asked for is left out rather than allowed to fail a sound experiment.
        if (!automatic && !problems.isEmpty()) {
            throw new ProblemException(problems);
        }
        return List.copyOf(pictures);
    }

    private static Picture draw(FigureSpec figure, Run run) {
        PanelSpec first = figure.panels().get(0);
        if (first.layers().get(0).kind() != Kind.ADAPTATION) {
            return Printer.still(
                    figure.name(),
                    figure.caption(),
                    figure.alt(),
                    figure.panels().stream()
                            .map(panel -> Panel.draw(panel, run))
                            .toList());
        }
        String story =
                "The hull and squeeze close in on the target as points are added, on the log scale and on the scale of the density. A dashed upright marks the newest point.";
        return Printer.slider(
                figure.name(),
                figure.caption().isEmpty() ? story : figure.caption(),
                figure.alt(),
                AdaptationViews.stages(first, run));
    }

    /** How the numbers of a {@code seeds} check vary from seed to seed, each with the published one marked. */
    public static Picture spread(String check, List<Spread> spreads) {
        List<Panel> panels = IntStream.range(0, Math.min(MOST_SPREADS, spreads.size()))
                .mapToObj(
                        i -> SpreadView.of(spreads.get(i), spreads.size() == 1 ? check : check + " [" + (i + 1) + "]"))
                .toList();
        String caption = "The value of " + check + " under "
                + Phrases.count(spreads.get(0).values().length, "further seed")
                + (spreads.size() > MOST_SPREADS
                        ? ", for the first " + MOST_SPREADS + " of its " + spreads.size() + " numbers"
                        : "")
                + ". The dashed line is the published number.";
        return Printer.still(spreadName(check), caption, "", panels);
    }

    /** A check's name may hold anything, and a file's may not. */
    private static String spreadName(String check) {
        return SPREAD_PREFIX
                + Pattern.compile("[^\\p{L}\\p{N}_-]")
                        .matcher(check)
                        .replaceAll(odd -> "_" + Integer.toHexString(odd.group().codePointAt(0)));
    }
}

package org.sampler.report.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.sampler.report.figure.chart.Plotter;
import org.sampler.syntax.ProblemException;

/** Turns panels into the files of a picture. */
final class Printer {
    private static final int WIDTH = 540;
    private static final int HEIGHT = 340;
    private static final int SHARED_WIDTH = 360;
    private static final int SHARED_HEIGHT = 300;

    /** The room that a title or legend may take from the plot before the image grows. */
    private static final int HEADER = 24;

    private Printer() {}

    /** An empty caption or alt text is made from the panels'. */
    static Picture still(String name, String caption, String alt, List<Panel> panels) {
        return new Picture(
                name,
                caption.isEmpty()
                        ? Phrases.sentence(panels.stream().map(Panel::subject).collect(Collectors.joining("; ")))
                        : caption,
                List.of(new Frame("", true, images(name, 0, alt, panels))));
    }

    static Picture slider(String name, String caption, String alt, List<AdaptationViews.Stage> stages) {
        List<Frame> frames = new ArrayList<>();
        for (AdaptationViews.Stage stage : stages) {
            frames.add(new Frame(
                    stage.label(),
                    stage.still(),
                    images(name, frames.size() * stage.panels().size(), frames.isEmpty() ? alt : "", stage.panels())));
        }
        return new Picture(name, caption, frames);
    }

    /** The author's alt text describes the whole row, so it goes to the first panel. */
    private static List<Image> images(String name, int before, String alt, List<Panel> panels) {
        boolean alone = panels.size() == 1;
        int width = alone ? WIDTH : SHARED_WIDTH;
        List<Plotter> plotters =
                panels.stream().map(panel -> plotter(panel, width)).toList();
        int header = plotters.stream().mapToInt(Plotter::headerHeight).max().orElseThrow();
        int height = (alone ? HEIGHT : SHARED_HEIGHT) + Math.max(0, header - HEADER);
        List<Image> images = new ArrayList<>();
        for (int i = 0; i < panels.size(); i++) {
            int number = before + i + 1;
            String description =
                    i == 0 && !alt.isEmpty() ? Labels.plain(alt) : panels.get(i).alt();
            images.add(new Image(
                    name + (number == 1 ? "" : "." + number) + ".svg",
                    description,
                    width,
                    height,
                    plotters.get(i).toSvg(header, height, description)));
        }
        return images;
    }

    private static Plotter plotter(Panel panel, int width) {
        try {
            return new Plotter(panel.chart(), width);
        } catch (Plotter.TooTangledException e) {
            throw new ProblemException(
                    panel.at(),
                    "this line crosses the panel too often to be seen; sort it by x, shorten it with head(), or use points()");
        }
    }
}

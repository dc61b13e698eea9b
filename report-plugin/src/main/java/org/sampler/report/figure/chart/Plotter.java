package org.sampler.report.figure.chart;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;

/**
 * Lays out one chart: its title, then its legend, then its plot. It does without the class {@code JFreeChart}, which
 * starts Swing to ask for a background colour.
 */
public final class Plotter {
    private static final int TITLE_HEIGHT = 24;
    private static final int AXES_ROOM = 70;

    static {
        // Drawing needs no display, and must not look for one that the environment names.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        // The workaround turns text into outlines, which takes real fonts.
        TextUtils.setUseDrawRotatedStringWorkaround(false);
    }

    private final Chart chart;
    private final int width;
    private final List<Plotted> series = new ArrayList<>();
    private final LegendTitle legend;
    private final double legendHeight;

    /** @throws TooTangledException if a line cannot be drawn in a small file */
    public Plotter(Chart chart, int width) {
        this.chart = chart;
        this.width = width;
        LegendItemCollection keys = new LegendItemCollection();
        for (Series one : chart.series()) {
            Plotted plotted =
                    Plotted.of(one.labelled(TableFont.SMALL.fit(one.label(), width - 60)), chart.x(), chart.y());
            series.add(plotted);
            if (!one.label().isEmpty()) {
                keys.add(plotted.key());
            }
        }
        legend = new LegendTitle(() -> keys);
        legend.setItemFont(TableFont.SMALL);
        legend.setItemPaint(Ink.TEXT.color());
        legend.setLegendItemGraphicPadding(new RectangleInsets(2, 5, 2, 5));
        legend.setItemLabelPadding(new RectangleInsets(2, 3, 2, 6));
        RectangleConstraint room = new RectangleConstraint(new Range(0, width), new Range(0, Integer.MAX_VALUE));
        legendHeight = legend.arrange(new SvgGraphics(new Svg(0, 0, "")), room).height;
    }

    /** The room that the title and legend need above the plot. */
    public int headerHeight() {
        return titleHeight() + (int) Math.ceil(legendHeight);
    }

    /** Panels that are given the same header height line up. */
    public String toSvg(int headerHeight, int height, String description) {
        Svg svg = new Svg(width, height, description);
        SvgGraphics graphics = new SvgGraphics(svg);
        if (!chart.title().isEmpty()) {
            String title = TableFont.TITLE.fit(chart.title(), width - 8);
            svg.text(title, new Point2D.Double(width / 2.0, 18), TableFont.TITLE.getSize(), true);
        }
        double legendWidth =
                legend.arrange(graphics, new RectangleConstraint(new Range(0, width), new Range(0, height))).width;
        legend.draw(
                graphics,
                new Rectangle2D.Double(
                        (width - legendWidth) / 2, headerHeight - legendHeight + 3, legendWidth, legendHeight));
        plot(height - headerHeight)
                .draw(
                        graphics,
                        new Rectangle2D.Double(0, headerHeight, width, height - headerHeight),
                        null,
                        null,
                        null);
        return svg.finish();
    }

    private int titleHeight() {
        return chart.title().isEmpty() ? 0 : TITLE_HEIGHT;
    }

    private XYPlot plot(int height) {
        List<Tick> across = ticksThatFit();
        TickedAxis x = new TickedAxis(label(chart.x(), width - 1.5 * AXES_ROOM), across);
        TickedAxis y = new TickedAxis(label(chart.y(), height - AXES_ROOM + 20), Tick.along(chart.y(), 5));
        XYPlot plot = new XYPlot(null, x, y, null);
        plot.setInsets(new RectangleInsets(9, 0, 0, Math.max(10, widest(across) / 2)));
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinePaint(Ink.GRID.color());
        plot.setDomainGridlineStroke(Pen.HAIRLINE);
        plot.setRangeGridlinePaint(Ink.GRID.color());
        plot.setRangeGridlineStroke(Pen.HAIRLINE);
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        for (int i = 0; i < series.size(); i++) {
            plot.setDataset(i, series.get(i).data());
            plot.setRenderer(i, series.get(i).renderer());
        }
        return plot;
    }

    private static String label(Axis axis, double room) {
        String offset = Tick.offset(axis);
        return TableFont.LABEL.fit(axis.label(), room - TableFont.LABEL.width(offset)) + offset;
    }

    private List<Tick> ticksThatFit() {
        List<Tick> crowded = List.of();
        for (int intervals = width / 60; ; intervals--) {
            List<Tick> ticks = Tick.along(chart.x(), intervals);
            if (ticks.size() < 2 && crowded.size() > 1) { // One tick alone gives no scale.
                return List.of(crowded.get(0), crowded.get(crowded.size() - 1));
            }
            crowded = ticks;
            double gap = 1;
            for (int i = 1; i < ticks.size(); i++) {
                gap = Math.min(gap, ticks.get(i).place() - ticks.get(i - 1).place());
            }
            if (intervals == 1 || gap * (width - AXES_ROOM) >= widest(ticks) + 14) {
                return ticks;
            }
        }
    }

    private static double widest(List<Tick> ticks) {
        double widest = 0;
        for (Tick tick : ticks) {
            widest = Math.max(widest, TableFont.SMALL.width(tick.text()));
        }
        return widest;
    }

    /** A line crosses the panel back and forth too often to be thinned. */
    public static final class TooTangledException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}

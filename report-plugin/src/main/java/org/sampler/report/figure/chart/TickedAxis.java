package org.sampler.report.figure.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.axis.ValueTick;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;

/** An axis from 0 to 1 with given ticks. JFreeChart's own number axes depend on the locale or on fonts. */
final class TickedAxis extends ValueAxis {
    private static final long serialVersionUID = 1;

    private final transient List<Tick> ticks;

    TickedAxis(String label, List<Tick> ticks) {
        super(label, null);
        this.ticks = ticks;
        setRange(0, 1);
        setLabelFont(TableFont.LABEL);
        setLabelPaint(Ink.TEXT.color());
        setLabelInsets(new RectangleInsets(4, 3, 4, 6));
        setTickLabelFont(TableFont.SMALL);
        setTickLabelPaint(Ink.TEXT.color());
        setTickLabelInsets(new RectangleInsets(6, 3, 1, 7));
        setAxisLinePaint(Ink.GREY.color());
        setAxisLineStroke(Pen.HAIRLINE);
        setTickMarkPaint(Ink.GREY.color());
        setTickMarkStroke(Pen.HAIRLINE);
        setTickMarkOutsideLength(4);
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
        TextAnchor anchor = RectangleEdge.isTopOrBottom(edge) ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
        List<NumberTick> placed = new ArrayList<>();
        for (Tick tick : ticks) {
            placed.add(new NumberTick(tick.place(), tick.text(), anchor, anchor, 0));
        }
        return placed;
    }

    @Override
    protected float[] calculateAnchorPoint(ValueTick tick, double cursor, Rectangle2D area, RectangleEdge edge) {
        float along = (float) valueToJava2D(tick.getValue(), area, edge);
        return RectangleEdge.isTopOrBottom(edge)
                ? new float[] {along, (float) cursor + 6}
                : new float[] {(float) cursor - 7, along};
    }

    @Override
    public AxisState draw(
            Graphics2D g,
            double cursor,
            Rectangle2D plotArea,
            Rectangle2D area,
            RectangleEdge edge,
            PlotRenderingInfo info) {
        return drawLabel(getLabel(), g, plotArea, area, edge, drawTickMarksAndLabels(g, cursor, plotArea, area, edge));
    }

    @Override
    public double valueToJava2D(double value, Rectangle2D area, RectangleEdge edge) {
        return RectangleEdge.isTopOrBottom(edge)
                ? area.getMinX() + value * area.getWidth()
                : area.getMaxY() - value * area.getHeight();
    }

    @Override
    public double java2DToValue(double pixel, Rectangle2D area, RectangleEdge edge) {
        double origin = valueToJava2D(0, area, edge);
        return (pixel - origin) / (valueToJava2D(1, area, edge) - origin);
    }

    @Override
    public void configure() {}

    @Override
    protected void autoAdjustRange() {}
}

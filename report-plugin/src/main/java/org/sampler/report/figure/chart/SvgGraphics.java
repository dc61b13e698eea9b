package org.sampler.report.figure.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import org.apache.xmlgraphics.java2d.AbstractGraphics2D;
import org.apache.xmlgraphics.java2d.GraphicContext;

/** Passes what JFreeChart draws on to an SVG. Marks reach it already cut to the panel, so it never clips. */
final class SvgGraphics extends AbstractGraphics2D {
    private final Svg svg;

    SvgGraphics(Svg svg) {
        super(false);
        this.svg = svg;
        gc = new GraphicContext();
    }

    @Override
    public void draw(Shape shape) {
        svg.stroke(shape.getPathIterator(getTransform()), getColor(), (BasicStroke) getStroke());
    }

    @Override
    public void fill(Shape shape) {
        svg.fill(shape.getPathIterator(getTransform()), getColor());
    }

    /** Anchors text at its middle, where it stays whatever font the reader has. */
    @Override
    public void drawString(String text, float x, float y) {
        TableFont font = (TableFont) getFont();
        Point2D middle = getTransform().transform(new Point2D.Double(x + font.width(text) / 2, y), null);
        boolean upright = getTransform().getShearY() == 0;
        svg.text(text, middle, font.getSize(), upright);
    }

    @Override
    public FontMetrics getFontMetrics(Font font) {
        return ((TableFont) font).metrics();
    }

    @Override
    public void clip(Shape shape) {}

    @Override
    public void setRenderingHint(RenderingHints.Key key, Object value) {}

    @Override
    public void dispose() {}

    @Override
    public Graphics create() {
        throw new UnsupportedOperationException();
    }

    @Override
    public GraphicsConfiguration getDeviceConfiguration() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void setXORMode(Color color) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void copyArea(int x, int y, int width, int height, int dx, int dy) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, ImageObserver observer) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void drawRenderedImage(RenderedImage image, AffineTransform transform) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void drawRenderableImage(RenderableImage image, AffineTransform transform) {
        throw new UnsupportedOperationException();
    }
}

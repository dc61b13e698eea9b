package org.sampler.report.figure.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.StringJoiner;

/** An SVG document of straight lines and text. Successive shapes in one style share a path. */
final class Svg {
    private final StringBuilder out = new StringBuilder();
    private String openStyle = "";

    /** It paints its own background, so it is legible even on a page whose colour scheme is not the reader's. */
    Svg(int width, int height, String description) {
        out.append("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"" + width + "\" height=\"" + height
                + "\" viewBox=\"0 0 " + width + " " + height + "\" font-family=\"" + TableFont.FAMILIES
                + "\" text-anchor=\"middle\" fill=\"currentColor\" stroke-linejoin=\"round\">\n");
        out.append("<title>" + escape(description) + "</title>\n");
        out.append("<style>@media screen and (prefers-color-scheme:dark){");
        for (Ink ink : Ink.values()) {
            out.append(ink.darkRule());
        }
        out.append("}</style>\n<rect width=\"100%\" height=\"100%\" " + Ink.PAPER.attributes() + "/>\n");
    }

    void fill(PathIterator outline, Color color) {
        path(outline, paint(color));
    }

    void stroke(PathIterator line, Color color, BasicStroke stroke) {
        String style = paint(color) + " fill=\"none\" stroke=\"currentColor\" stroke-width=\""
                + number(stroke.getLineWidth()) + "\"";
        float[] dashes = stroke.getDashArray();
        if (dashes == null) {
            path(line, style + " stroke-linecap=\"round\"");
            return;
        }
        StringJoiner pattern = new StringJoiner(" ", " stroke-dasharray=\"", "\"");
        for (float dash : dashes) {
            pattern.add(number(dash));
        }
        path(line, style + pattern);
    }

    /** Text that is not upright reads upwards. */
    void text(String text, Point2D middle, int size, boolean upright) {
        closePath();
        String x = number(middle.getX());
        String y = number(middle.getY());
        String turn = upright ? "" : " transform=\"rotate(-90 " + x + " " + y + ")\"";
        out.append("<text x=\"" + x + "\" y=\"" + y + "\" font-size=\"" + size + "\" " + Ink.TEXT.attributes() + turn
                + ">" + escape(text) + "</text>\n");
    }

    String finish() {
        closePath();
        return out + "</svg>\n";
    }

    private static String paint(Color color) {
        String opacity = color.getAlpha() == 255 ? "" : " opacity=\"" + number(color.getAlpha() / 255.0) + "\"";
        return Ink.of(color).attributes() + opacity;
    }

    private void path(PathIterator path, String style) {
        if (!style.equals(openStyle)) {
            closePath();
            out.append("<path ").append(style).append(" d=\"");
            openStyle = style;
        }
        double[] point = new double[6];
        long lastX = 0;
        long lastY = 0;
        for (; !path.isDone(); path.next()) {
            int kind = path.currentSegment(point);
            long x = Math.round(10 * point[0]);
            long y = Math.round(10 * point[1]);
            switch (kind) {
                case PathIterator.SEG_MOVETO ->
                    out.append('M').append(tenths(x)).append(' ').append(tenths(y));
                case PathIterator.SEG_CLOSE -> out.append('z');
                default -> out.append('l').append(tenths(x - lastX)).append(' ').append(tenths(y - lastY));
            }
            lastX = x;
            lastY = y;
        }
    }

    private void closePath() {
        if (!openStyle.isEmpty()) {
            out.append("\"/>\n");
            openStyle = "";
        }
    }

    private static String number(double value) {
        return tenths(Math.round(10 * value));
    }

    private static String tenths(long count) {
        long size = Math.abs(count);
        return (count < 0 ? "-" : "") + size / 10 + (size % 10 == 0 ? "" : "." + size % 10);
    }

    /** Characters that XML cannot hold become spaces. */
    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int c : text.codePoints().toArray()) {
            switch (c) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case 0xfffe, 0xffff -> escaped.append(' ');
                default -> escaped.appendCodePoint(c < ' ' || Character.getType(c) == Character.SURROGATE ? ' ' : c);
            }
        }
        return escaped.toString();
    }
}

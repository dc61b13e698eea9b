package org.sampler.report.figure.chart;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.font.FontRenderContext;
import java.awt.font.LineMetrics;
import java.awt.geom.Rectangle2D;

/** A font that is measured from a table, so that the layout is the same everywhere and no font need be installed. */
final class TableFont extends Font {
    /** Verdana has nearly the widths of DejaVu Sans, and is found where that is not. */
    static final String FAMILIES = "DejaVu Sans,Verdana,sans-serif";

    static final TableFont SMALL = new TableFont(13);
    static final TableFont LABEL = new TableFont(14);
    static final TableFont TITLE = new TableFont(15);

    private static final long serialVersionUID = 1;
    private static final float ASCENT = 0.93f;
    private static final float DESCENT = 0.24f;
    private static final int FIRST_WIDE_CHARACTER = 0x2e80;

    /** DejaVu Sans from space to tilde, in hundredths of the font's size. */
    private static final byte[] WIDTHS = {
        32, 40, 46, 84, 64, 95, 78, 27, 39, 39, 50, 84, 32, 36, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 34, 34,
        84, 84, 84, 53, 100, 68, 69, 70, 77, 63, 58, 77, 75, 29, 29, 66, 56, 86, 75, 79, 60, 79, 69, 63, 61, 73, 68, 99,
        69, 61, 69, 39, 34, 39, 84, 50, 50, 61, 63, 55, 63, 62, 35, 63, 63, 28, 28, 58, 28, 97, 63, 61, 63, 63, 41, 52,
        39, 63, 59, 82, 59, 59, 52, 64, 34, 64, 84
    };

    private TableFont(int size) {
        super(SANS_SERIF, PLAIN, size);
    }

    double width(String text) {
        int hundredths = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            hundredths += c >= ' ' && c <= '~' ? WIDTHS[c - ' '] : c == '−' ? 84 : c < FIRST_WIDE_CHARACTER ? 66 : 100;
        }
        return hundredths * size / 100.0;
    }

    /** The text, cut short with an ellipsis if it is wider than this. */
    String fit(String text, double room) {
        if (width(text) <= room) {
            return text;
        }
        int end = 0;
        while (width(text.substring(0, end + 1)) <= room - size) {
            end++;
        }
        return text.substring(0, end) + "…";
    }

    FontMetrics metrics() {
        return new FontMetrics(this) {
            private static final long serialVersionUID = 1;

            @Override
            public int stringWidth(String text) {
                return (int) Math.round(width(text));
            }

            @Override
            public Rectangle2D getStringBounds(String text, Graphics context) {
                return new Rectangle2D.Double(0, -getAscent(), stringWidth(text), getHeight());
            }

            @Override
            public int getAscent() {
                return Math.round(ASCENT * size);
            }

            @Override
            public int getDescent() {
                return Math.round(DESCENT * size);
            }
        };
    }

    @Override
    public LineMetrics getLineMetrics(String text, FontRenderContext context) {
        return new LineMetrics() {
            @Override
            public int getNumChars() {
                return text.length();
            }

            @Override
            public float getAscent() {
                return ASCENT * size;
            }

            @Override
            public float getDescent() {
                return DESCENT * size;
            }

            @Override
            public float getHeight() {
                return getAscent() + getDescent();
            }

            @Override
            public float getLeading() {
                return 0;
            }

            @Override
            public int getBaselineIndex() {
                return ROMAN_BASELINE;
            }

            @Override
            public float[] getBaselineOffsets() {
                return new float[3];
            }

            @Override
            public float getStrikethroughOffset() {
                return 0;
            }

            @Override
            public float getStrikethroughThickness() {
                return 0;
            }

            @Override
            public float getUnderlineOffset() {
                return 0;
            }

            @Override
            public float getUnderlineThickness() {
                return 0;
            }
        };
    }
}

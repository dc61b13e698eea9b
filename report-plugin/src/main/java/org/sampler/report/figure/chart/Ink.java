package org.sampler.report.figure.chart;

import java.awt.Color;
import java.util.Locale;

/** A colour for light and for dark screens. The hues are Okabe and Ito's, which colour-blind readers can tell apart. */
public enum Ink {
    BLUE(0x0072b2, 0x56b4e9),
    ORANGE(0xd55e00, 0xf0a030),
    GREEN(0x008a65, 0x2fc79b),
    PURPLE(0xb5568c, 0xe09ac2),
    GREY(0x6e7781, 0x9198a1),
    TEXT(0x24292f, 0xe6edf3),
    GRID(0xe8ebef, 0x232a33),
    PAPER(0xffffff, 0x0d1117);

    private final int light;
    private final int dark;

    Ink(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    /** The ink that gave this colour; text for one of JFreeChart's own. */
    static Ink of(Color color) {
        for (Ink ink : values()) {
            if (ink.light == (color.getRGB() & 0xffffff)) {
                return ink;
            }
        }
        return TEXT;
    }

    Color color() {
        return new Color(light);
    }

    Color color(int opacityPercent) {
        return new Color((opacityPercent * 255 / 100) << 24 | light, true);
    }

    /** Sets an SVG element's current colour, which {@link #darkRule} overrides. */
    String attributes() {
        return "class=\"" + className() + "\" color=\"" + hex(light) + "\"";
    }

    String darkRule() {
        return "." + className() + "{color:" + hex(dark) + "}";
    }

    private String className() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static String hex(int rgb) {
        return "#" + Integer.toHexString(1 << 24 | rgb).substring(1);
    }
}

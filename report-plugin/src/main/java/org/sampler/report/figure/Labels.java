package org.sampler.report.figure;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.math.Decimals;
import org.sampler.report.figure.chart.Span;
import org.sampler.syntax.Deparser;
import org.sampler.syntax.Expr;

/** Words and numbers as they are written on a figure. */
final class Labels {
    /** In Unicode's order, from U+03B1. */
    private static final List<String> GREEK =
            List.of(("alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu"
                            + " xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega")
                    .split(" "));

    private static final List<String> SIGNS = List.of(
            "le", "leq", "ge", "geq", "ne", "neq", "times", "cdot", "pm", "infty", "mid", "sim", "approx", "ell");
    private static final String SIGN_CHARACTERS = "≤≤≥≥≠≠×·±∞|~≈ℓ";
    private static final Pattern MATH = Pattern.compile("\\$(?=\\S)([^$]++)(?<=\\S)\\$(?![\\p{L}\\d])");
    private static final Pattern COMMAND = Pattern.compile("\\\\([a-zA-Z]++|[,; ])");
    private static final Pattern ACCENT = Pattern.compile("\\\\(hat|bar|tilde)\\h*+\\{?(\\p{L})}?");
    private static final Pattern SCRIPT = Pattern.compile("([_^])(?:([0-9in])|\\{([0-9in+-]++)})");
    private static final String SCRIPTABLE = "0123456789in+-";
    private static final Pattern ROOT = Pattern.compile("\\\\sqrt\\{([^{}]++)}");
    private static final Pattern FRACTION = Pattern.compile("\\\\frac\\{([^{}]++)}\\{([^{}]++)}");

    private Labels() {}

    /** An image cannot hold TeX, so its letters, common signs, accents and simple scripts become Unicode. */
    static String plain(String text) {
        return MATH.matcher(text).replaceAll(math -> {
            String tex = COMMAND.matcher(math.group(1))
                    .replaceAll(command -> Matcher.quoteReplacement(command(command.group(1))));
            tex = ACCENT.matcher(tex)
                    .replaceAll(accent -> accent.group(2)
                            + "\u0302\u0304\u0303"
                                    .charAt("hbt".indexOf(accent.group(1).charAt(0))));
            tex = SCRIPT.matcher(tex)
                    .replaceAll(script ->
                            small(script.group(), script.group(1).equals("_") ? "₀₁₂₃₄₅₆₇₈₉ᵢₙ₊₋" : "⁰¹²³⁴⁵⁶⁷⁸⁹ⁱⁿ⁺⁻"));
            tex = ROOT.matcher(tex).replaceAll(root -> "√" + operand(root.group(1)));
            tex = FRACTION.matcher(tex).replaceAll(parts -> operand(parts.group(1)) + "/" + operand(parts.group(2)));
            return Matcher.quoteReplacement(tex.replaceAll("\\\\(text|mathrm|mathbf)\\{([^{}]*+)}", "$2"));
        });
    }

    private static String operand(String tex) {
        return Matcher.quoteReplacement(tex.matches("√?(?:\\d+|\\p{L})") ? tex : "(" + tex + ")");
    }

    private static String command(String name) {
        int letter = GREEK.indexOf(name.toLowerCase(Locale.ROOT).replaceFirst("^var(?!sigma)", ""));
        if (letter >= 0) {
            return Character.toString((Character.isUpperCase(name.charAt(0)) ? 'Α' : 'α') + letter);
        }
        if (SIGNS.contains(name)) {
            return Character.toString(SIGN_CHARACTERS.charAt(SIGNS.indexOf(name)));
        }
        return name.matches("[,; ]") ? " " : name.matches("log|exp|min|max|sin|cos|Pr") ? name : "\\" + name;
    }

    private static String small(String script, String glyphs) {
        StringBuilder small = new StringBuilder();
        script.chars()
                .map(SCRIPTABLE::indexOf)
                .filter(place -> place >= 0)
                .forEach(place -> small.append(glyphs.charAt(place)));
        return small.toString();
    }

    /** An expression as a label, with {@code step$v} shortened to {@code v} so that no dollar sign is taken for TeX. */
    static String of(Expr expression) {
        return Deparser.toR(expression)
                .replaceAll("(?<![\\p{L}\\d._])[\\p{L}\\d._]++\\$", "")
                .replace('$', ' ');
    }

    static String number(double value) {
        return Decimals.format(value, 3);
    }

    /** With enough digits to place the value within the span. */
    static String within(double value, Span span) {
        double lost = StrictMath.log10(Math.abs(value) / span.opened().width());
        return Decimals.format(
                Math.abs(value) < 1e-4 * span.width() ? 0 : value, 3 + (int) Math.max(0, Math.min(14, lost)));
    }

    static String range(Span span) {
        return "from " + within(span.low(), span) + " to " + within(span.high(), span);
    }
}

package org.sampler.report.experiment;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sampler.math.Decimals;
import org.sampler.syntax.Position;

/** A number as a publication printed it, which stands for every value that would be printed so. */
public final class PrintedNumber {
    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?(\\d{1,400}(\\.\\d{0,400})?|\\.\\d{1,400})([eE][+-]?\\d{1,3})?");
    private static final Map<String, Double> WORDS = Map.of(
            "TRUE", 1.0,
            "FALSE", 0.0,
            "Inf", Double.POSITIVE_INFINITY,
            "-Inf", Double.NEGATIVE_INFINITY,
            "NaN", Double.NaN);

    private final Position at;
    private final String text;
    private final double value;
    private final BigDecimal digits;
    private final Rule rule;
    /** No value further away can agree. It spares a search over seeds the exact arithmetic. */
    private final double reach;

    private enum Rule {
        WHOLE,
        DECIMALS,
        SIGNIFICANT
    }

    private PrintedNumber(Position at, String text, double value, BigDecimal digits, Rule rule) {
        this.at = at;
        this.text = text;
        this.value = value;
        this.digits = digits;
        this.rule = rule;
        this.reach = digits.ulp().doubleValue();
    }

    static Optional<PrintedNumber> parse(String text, Position at) {
        Double named = WORDS.get(text);
        if (named != null) {
            return Optional.of(new PrintedNumber(at, text, named, BigDecimal.valueOf(named == 1 ? 1 : 0), Rule.WHOLE));
        }
        if (!DECIMAL.matcher(text).matches()) {
            return Optional.empty();
        }
        BigDecimal digits = new BigDecimal(text);
        boolean scientific = text.contains("e") || text.contains("E");
        boolean whole = digits.scale() <= 0 && !(scientific && text.contains("."));
        Rule rule = whole ? Rule.WHOLE : scientific ? Rule.SIGNIFICANT : Rule.DECIMALS;
        return Optional.of(new PrintedNumber(at, text, Double.parseDouble(text), digits, rule));
    }

    public Position at() {
        return at;
    }

    public String text() {
        return text;
    }

    public double value() {
        return value;
    }

    /** Whether a value rounds to this number. One that lies halfway may be rounded either way. */
    public boolean agrees(double computed) {
        if (!Double.isFinite(computed) || !Double.isFinite(value)) {
            return computed == value;
        }
        if (computed == value || Math.abs(computed - value) > reach) {
            return computed == value;
        }
        // A mean such as 0.5525 is a tie on paper, though its double lies a bit to one side.
        BigDecimal onPaper = new BigDecimal(computed, new MathContext(15));
        return isThis(round(new BigDecimal(computed), RoundingMode.HALF_EVEN))
                || isThis(round(onPaper, RoundingMode.HALF_UP))
                || isThis(round(onPaper, RoundingMode.HALF_DOWN));
    }

    /** A value rounded as this number was. */
    public double round(double computed) {
        return Double.isFinite(computed)
                ? round(new BigDecimal(computed), RoundingMode.HALF_EVEN).doubleValue()
                : computed;
    }

    /** A value printed as this number was. */
    public String print(double computed) {
        if (agrees(computed)) {
            return text;
        }
        if (!Double.isFinite(computed)) {
            return Decimals.format(computed);
        }
        BigDecimal rounded = round(new BigDecimal(computed), RoundingMode.HALF_EVEN);
        return switch (rule) {
            case WHOLE -> Decimals.format(rounded.doubleValue(), 15);
            case DECIMALS -> rounded.toPlainString();
            case SIGNIFICANT -> Decimals.scientific(rounded);
        };
    }

    private boolean isThis(BigDecimal rounded) {
        return rounded.compareTo(digits) == 0;
    }

    private BigDecimal round(BigDecimal exact, RoundingMode mode) {
        return switch (rule) {
            // R prints seven significant digits, but never drops digits before the point.
            case WHOLE -> exact.round(new MathContext(Math.max(Decimals.R_DIGITS, digits.precision()), mode));
            case DECIMALS -> exact.setScale(digits.scale(), mode);
            case SIGNIFICANT -> exact.round(new MathContext(digits.precision(), mode));
        };
    }
}

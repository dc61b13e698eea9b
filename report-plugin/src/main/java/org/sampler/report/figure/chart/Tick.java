package org.sampler.report.figure.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.sampler.math.Decimals;
import org.sampler.stats.Pretty;

/** A number written beside an axis, at a place between 0 and 1. */
record Tick(double place, String text) {
    /** How much longer than scientific notation fixed notation may be, so that 100000 stays as it is. */
    private static final int FIXED_BIAS = 2;

    /** How many of its widths from zero a span may lie before its ticks are counted from somewhere nearer. */
    private static final double FAR = 1e5;

    /** Round values that cut the axis into about this many intervals. */
    static List<Tick> along(Axis axis, int intervals) {
        BigDecimal origin = origin(axis);
        List<BigDecimal> values = values(axis, intervals).stream()
                .filter(value -> Thinning.isOnPanel(axis.place(value.doubleValue())[0]))
                .map(value -> origin.signum() == 0 ? value : value.subtract(origin))
                .toList();
        int fixedLength = 0;
        int scientificLength = 0;
        for (BigDecimal value : values) {
            fixedLength = Math.max(fixedLength, value.toPlainString().length());
            scientificLength = Math.max(scientificLength, scientific(value).length());
        }
        List<Tick> ticks = new ArrayList<>();
        for (BigDecimal value : values) {
            String text = fixedLength <= scientificLength + FIXED_BIAS ? value.toPlainString() : scientific(value);
            ticks.add(new Tick(axis.place(value.add(origin).doubleValue())[0], text.replace('-', '−')));
        }
        return ticks;
    }

    /** What follows the axis's label, to say where its ticks are counted from. */
    static String offset(Axis axis) {
        BigDecimal origin = origin(axis);
        return origin.signum() == 0
                ? ""
                : (origin.signum() > 0 ? " − " : " + ")
                        + Decimals.format(origin.abs().doubleValue(), 15);
    }

    /** Zero, or a round number near a span so far from zero that its ticks would differ only in their last digits. */
    private static BigDecimal origin(Axis axis) {
        Span span = axis.span();
        if (Math.abs(span.low()) < FAR * span.width()) {
            return BigDecimal.ZERO;
        }
        int digits = (int) Math.ceil(StrictMath.log10(span.width())) + 1;
        return new BigDecimal(span.at(0.5))
                .setScale(-digits, RoundingMode.HALF_EVEN)
                .stripTrailingZeros();
    }

    private static BigDecimal step(Span span, int intervals) {
        return new BigDecimal(Pretty.breaks(0, Math.min(span.width(), 1e308), intervals)[1], new MathContext(1))
                .stripTrailingZeros();
    }

    /** In decimal, so that each label is exact however far from zero the span lies. */
    private static List<BigDecimal> multiples(Span span, BigDecimal step) {
        BigDecimal value =
                new BigDecimal(span.low()).divide(step, 0, RoundingMode.FLOOR).multiply(step);
        List<BigDecimal> values = new ArrayList<>();
        for (BigDecimal end = new BigDecimal(span.high()).add(step);
                value.compareTo(end) < 0;
                value = value.add(step)) {
            values.add(value);
        }
        return values;
    }

    private static String scientific(BigDecimal value) {
        return value.signum() == 0 ? "0" : Decimals.scientific(value.stripTrailingZeros());
    }

    private static List<BigDecimal> values(Axis axis, int intervals) {
        Span span = axis.span();
        if (axis.scale() == Axis.Scale.LOG && span.high() >= 10 * span.low()) {
            return powersOfTen(span, intervals);
        }
        BigDecimal step = step(span, intervals);
        return multiples(span, axis.scale() == Axis.Scale.WHOLE ? step.max(BigDecimal.ONE) : step);
    }

    private static List<BigDecimal> powersOfTen(Span span, int intervals) {
        Span decades = Span.of(StrictMath.log10(span.low()), StrictMath.log10(span.high()));
        int[] leads = decades.width() <= 2.1 ? new int[] {1, 2, 5} : new int[] {1};
        BigDecimal step = step(decades, intervals).max(BigDecimal.ONE);
        List<BigDecimal> values = new ArrayList<>();
        for (BigDecimal exponent : multiples(decades, step)) {
            for (int lead : leads) {
                values.add(BigDecimal.valueOf(lead).scaleByPowerOfTen(exponent.intValue()));
            }
        }
        return values;
    }
}

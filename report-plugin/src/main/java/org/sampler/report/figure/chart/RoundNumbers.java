package org.sampler.report.figure.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** Equally spaced round numbers for ticks and bins, as R's {@code pretty} chooses them. */
public final class RoundNumbers {
    /** Keeps 0.1 + 0.2 from claiming an interval beyond 0.3. */
    private static final BigDecimal SLACK = new BigDecimal("1e-10");

    private RoundNumbers() {}

    /** Round numbers that cut a span of some width into about this many intervals, and cover it. */
    public static List<BigDecimal> covering(Span span, int intervals) {
        return multiples(span, step(span, intervals));
    }

    /** One, two or five times a power of ten. */
    static BigDecimal step(Span span, int intervals) {
        BigDecimal even = new BigDecimal(span.high())
                .subtract(new BigDecimal(span.low()))
                .divide(BigDecimal.valueOf(intervals), MathContext.DECIMAL64);
        int exponent = even.precision() - even.scale() - 1;
        double lead = even.scaleByPowerOfTen(-exponent).doubleValue();
        int multiple = lead <= 1.4 ? 1 : lead <= 2.8 ? 2 : lead <= 7 ? 5 : 10;
        return BigDecimal.valueOf(multiple).scaleByPowerOfTen(exponent).stripTrailingZeros();
    }

    static List<BigDecimal> multiples(Span span, BigDecimal step) {
        BigDecimal slack = step.multiply(SLACK);
        BigDecimal first = new BigDecimal(span.low()).add(slack).divide(step, 0, RoundingMode.FLOOR);
        BigDecimal last = new BigDecimal(span.high()).subtract(slack).divide(step, 0, RoundingMode.CEILING);
        List<BigDecimal> numbers = new ArrayList<>();
        for (BigDecimal k = first; k.compareTo(last) <= 0; k = k.add(BigDecimal.ONE)) {
            numbers.add(k.multiply(step));
        }
        return numbers;
    }
}

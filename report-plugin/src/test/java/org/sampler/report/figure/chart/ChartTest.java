package org.sampler.report.figure.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartTest {
    @ParameterizedTest
    @CsvSource({
        "LINEAR, 0, 1, 0.0 0.2 0.4 0.6 0.8 1.0",
        "LINEAR, 99997, 100003, 99997 99998 99999 100000 100001 100002 100003",
        "LINEAR, 999997, 1000003, −3 −2 −1 0 1 2 3",
        "LINEAR, -1e-8, 1.2e-8, −1e−08 −5e−09 0 5e−09 1e−08",
        "LINEAR, -1e308, 1e308, −1e+308 −8e+307 −6e+307 −4e+307 −2e+307 0 2e+307 4e+307 6e+307 8e+307 1e+308",
        "WHOLE, -0.35, 1.35, 0 1",
        "LOG, 1, 20000, 1 10 100 1000 10000",
        "LOG, 0.1, 5, 0.1 0.2 0.5 1 2 5"
    })
    void ticksAreRoundAndDistinct(Axis.Scale scale, double low, double high, String texts) {
        assertThat(Tick.along(new Axis("", Span.of(low, high), scale), 5))
                .map(Tick::text)
                .containsExactly(texts.split(" "));
    }

    @Test
    void anAxisFarFromZeroSaysWhatItCountsFrom() {
        assertThat(Tick.offset(new Axis("x", Span.of(999_997, 1_000_003), Axis.Scale.LINEAR)))
                .isEqualTo(" − 1e+06");
        Axis negative = new Axis("x", Span.of(-123_456.792, -123_456.786), Axis.Scale.LINEAR);
        assertThat(Tick.offset(negative)).isEqualTo(" + 123456.8");
        assertThat(Tick.along(negative, 3)).map(Tick::text).containsExactly("0.008", "0.010", "0.012", "0.014");
    }

    @Test
    void aLineIsCutAtThePanelsEdge() {
        double[][] line = Thinning.line(new double[] {-1, 0.5, 0.5, 3}, new double[] {0.25, 0.25, 9, 9});
        assertThat(line[0]).containsExactly(Double.NaN, 0, 0.5, 0.5);
        assertThat(line[1]).containsExactly(new double[] {Double.NaN, 0.25, 0.25, 1}, within(1e-12));
    }

    @Test
    void aLongLineKeepsItsOneSpike() {
        double[] x = IntStream.range(0, 200_000).mapToDouble(i -> i / 2e5).toArray();
        double[] y = new SplittableRandom(1).doubles(x.length, 0.4, 0.5).toArray();
        y[123_457] = 0.9;
        assertThat(Thinning.line(x, y)[1]).contains(0.9).hasSizeLessThan(2100);
    }

    @Test
    void aCrowdKeepsItsOneOutlier() {
        double[] x = new SplittableRandom(1).doubles(200_000, 0, 0.5).toArray();
        double[] y = new SplittableRandom(2).doubles(x.length).toArray();
        x[123_457] = 0.9;
        assertThat(Thinning.dots(x, y)[0]).contains(0.9).hasSizeLessThan(6000);
    }
}

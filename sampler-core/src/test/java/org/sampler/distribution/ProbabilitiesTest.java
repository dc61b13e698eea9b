package org.sampler.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Recorded.assertClose;
import static org.sampler.math.Recorded.numbers;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sampler.math.Recorded;
import org.sampler.random.FastStream;

class ProbabilitiesTest {
    @Test
    void densitiesAndTailsAgreeWithR() {
        Recorded.checkRows("distribution/probabilities.tsv", row -> {
            Distribution d = Families.parse(row[0]);
            double x = numbers(row[1])[0];
            double[] expected = numbers(row[2]);
            assertClose(d.density(x), expected[0], 1e-12);
            assertClose(d.logDensity(x), expected[1], 1e-12);
            for (int form = 0; form < 4; form++) {
                assertClose(d.cdf(x, form % 2 == 0, form >= 2), expected[2 + form], 1e-12);
            }
        });
    }

    @Test
    void quantilesAgreeWithR() {
        Recorded.checkRows("distribution/quantiles.tsv", row -> {
            Distribution d = Families.parse(row[0]);
            double p = numbers(row[1])[0];
            double[] expected = numbers(row[2]);
            for (int form = 0; form < 4; form++) {
                assertClose(d.quantile(form >= 2 ? log(p) : p, form % 2 == 0, form >= 2), expected[form], 1e-11);
            }
        });
    }

    /** The values are mpmath's at 60 digits, since R 4.2 loses several of these. */
    @ParameterizedTest
    @CsvSource({
        "binom 288650 0.01016, 31, true, -2777.956594172102",
        "binom 1e12 0.25, 3, true, -287682072373.97546",
        "beta 8 6e8, 0.01, false, -6030100.786370834",
        "norm 0 1, -100000.0, true, -5000000012.431864",
        "gamma 1e-10 1, 0.5, false, -23.606073801932833",
        "gamma 3 1, 1000000.0, false, -999973.0621240647",
        "beta 1e-9 2, 0.1, false, -20.38494880841821",
        "t 3, 1e+200, false, -1381.4533323573828",
        "weibull 15 1, 1e-30, true, -1036.1632918473206",
        "pois 1e6, 5, true, -999935.709933953",
    })
    void farTailsAndTheirQuantilesKeepTheirDigits(String words, double x, boolean lowerTail, double logTail) {
        assertClose(Families.parse(words).cdf(x, lowerTail, true), logTail, 1e-14);
        if (!words.startsWith("binom 1e12")) {
            assertClose(Families.parse(words).quantile(logTail, lowerTail, true), x, 1e-12);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"binom 20 0.5", "binom 999 0.01", "pois 7", "geom 0.2", "nbinom 2.5 0.3"})
    void theQuantileOfACountsProbabilityIsThatCount(String words) {
        Distribution d = Families.parse(words);
        for (int count = 0; count < 18; count++) {
            for (int form = 0; form < 4; form++) {
                assertThat(d.quantile(d.cdf(count, form % 2 == 0, form >= 2), form % 2 == 0, form >= 2))
                        .isEqualTo(count);
            }
        }
    }

    @Test
    void hugeShapesJoinOrdinaryOnesSmoothly() {
        double shape = 1e12;
        for (double sds : new double[] {-1.5, 0, 0.5}) {
            double x = shape + sds * 1e6;
            double step = Poisson.of(x).density(shape);
            assertClose(Gamma.of(shape + 1, 1).cdf(x), Gamma.of(shape, 1).cdf(x) - step, 1e-10);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 50, 51, 999, 100_000})
    void theBoundsOfAMatchNeverChangeItsAnswer(int size) {
        var random = FastStream.seeded(size);
        for (int i = 0; i < 1000; i++) {
            double prob = i < 2 ? i : random.nextDouble();
            double count = Binomial.of(size, prob).sample(random);
            double density = Binomial.of(size, prob).density(count);
            var match = BinomialMatch.of(count, size);
            assertThat(match.hits(prob, Math.nextDown(density))).isTrue();
            assertThat(match.hits(prob, density)).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "unif -1 3, 1",
        "norm 1 2, -2",
        "lnorm 0.5 1.5, 3",
        "exp 2.5, 1",
        "weibull 0.7 2, 3",
        "cauchy 1 2, -4",
        "logis -1 0.5, 1",
        "gamma 2.5 3, 2",
        "gamma.scale 80 2, 100",
        "chisq 7, 3",
        "beta 3 1.3, 0.4",
        "t 2.5, -3",
        "f 3 8, 2",
        "pois 4, 7",
        "binom 999 0.02, 12",
        "geom 0.3, 4",
        "nbinom 3 0.4, 6",
        "nbinom.mu 2.5 30, 11"
    })
    void gradientsMatchFiniteDifferences(String words, double x) {
        double[] point = DoubleStream.concat(DoubleStream.of(x), DoubleStream.of(Families.parameters(words)))
                .toArray();
        double[] gradient = Families.parse(words).logDensityGradient(x);
        assertThat(gradient).hasSameSizeAs(point);
        int wholeNumbers = words.startsWith("binom") ? 2 : Families.isDiscrete(words) ? 1 : 0;
        for (int i = 0; i < point.length; i++) {
            double step = 1e-5 * point[i];
            double expected = i < wholeNumbers
                    ? Double.NaN
                    : (moved(words, point, i, step) - moved(words, point, i, -step)) / (2 * step);
            assertClose(gradient[i], expected, 1e-7);
        }
        assertThat(Families.parse(words).logDensity(Double.NaN)).isNaN();
        assertThat(Families.parse(words).cdf(Double.NaN)).isNaN();
        assertThat(Families.parse(words).quantile(1.5)).isNaN();
    }

    private static double moved(String words, double[] point, int index, double step) {
        double[] at = point.clone();
        at[index] += step;
        return Families.of(Families.name(words), Arrays.copyOfRange(at, 1, at.length))
                .logDensity(at[0]);
    }
}

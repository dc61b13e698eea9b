package org.sampler.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sampler.random.FastStream;

class FastDrawsTest {
    /** Tail probabilities that cut the bins. The smallest lie beyond the ziggurats' last layers. */
    private static final double[] CUTS = {1e-5, 3e-5, 1e-4, 3e-4, 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.2, 0.3, 0.4, 0.5};

    /** A correct sampler fails at about one seed in a million. */
    private static final double FALSE_ALARM = 1e-6;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "unif -1 3",
                "lnorm 0 1",
                "weibull 0.7 2",
                "cauchy 1 2",
                "logis 0 1",
                "gamma 0.3 1",
                "gamma 0.1 1",
                "gamma 1 1",
                "gamma 1e6 1",
                "beta 2 0.4",
                "beta 0.05 2",
                "gamma 20 1",
                "chisq 7",
                "beta 0.5 2",
                "beta 3 1.3",
                "t 2.5",
                "f 3 8",
                "pois 3",
                "pois 12",
                "binom 10 0.7",
                "binom 200 0.4",
                "binom 1e9 0.3",
                "geom 0.1",
                "nbinom.mu 2.5 30"
            })
    void drawsFitTheirDistribution(String words) {
        Distribution d = Families.parse(words);
        assertThat(fit(d.sampler(), d, 200_000)).isGreaterThan(FALSE_ALARM);
    }

    @Test
    void zigguratsFitIntoTheTails() {
        assertThat(fit(RandomGenerator::nextGaussian, Normal.of(0, 1), 5_000_000))
                .isGreaterThan(FALSE_ALARM);
        assertThat(fit(RandomGenerator::nextExponential, Exponential.of(1), 5_000_000))
                .isGreaterThan(FALSE_ALARM);
    }

    @Test
    void aNormalWithoutItsFarTailDoesNotFit() {
        Sampler clipped = random -> Math.min(random.nextGaussian(), 4.04);
        assertThat(fit(clipped, Normal.of(0, 1), 5_000_000)).isLessThan(FALSE_ALARM);
    }

    @Test
    void weightedSamplesFitTheirWeights() {
        for (int size : new int[] {20, 9999}) {
            Distribution d = Binomial.of(size, 0.4);
            double[] weights =
                    IntStream.rangeClosed(0, size).mapToDouble(d::density).toArray();
            var drawn = LongStream.of(Sampling.indices(FastStream.seeded(size), weights, 200_000, true))
                    .iterator();
            assertThat(fit(random -> (double) drawn.nextLong(), d, 200_000)).isGreaterThan(FALSE_ALARM);
        }
    }

    /** A published site depends on these bits. */
    @ParameterizedTest
    @CsvSource({
        "unif 0 1, -1564017276",
        "norm 0 1, -1520258338",
        "exp 1, 2140579007",
        "lnorm 0 1, 1076512214",
        "weibull 0.7 2, -1316966688",
        "cauchy 0 1, -1322485562",
        "logis 0 1, -1347817088",
        "gamma 0.3 1, -1011146129",
        "gamma 2.5 1, -1590235988",
        "beta 0.5 2, 374278461",
        "beta 3 1.3, 1434523320",
        "t 5, -1191879170",
        "f 3 8, 875047926",
        "pois 3, 871758849",
        "pois 12, 764804097",
        "binom 10 0.7, 1404828673",
        "binom 999 0.4, 609778689",
        "geom 0.1, -552371199",
        "nbinom 3 0.4, -1496712191",
    })
    void aSeedKeepsItsDraws(String words, int hash) {
        Distribution d = Families.parse(words);
        var random = FastStream.of(1, 2, 3);
        double[] draws =
                DoubleStream.generate(() -> d.sample(random)).limit(20_000).toArray();
        assertThat(Arrays.hashCode(draws)).isEqualTo(hash);
    }

    /** The p-value of Pearson's test. */
    private static double fit(Sampler sampler, Distribution expected, int draws) {
        double[] edges = DoubleStream.of(CUTS)
                .filter(p -> p * draws >= 20)
                .flatMap(p -> DoubleStream.of(expected.quantile(p), expected.quantile(p, false, false)))
                .filter(edge -> expected.cdf(edge) < 1)
                .sorted()
                .distinct()
                .toArray();
        long[] counts = new long[edges.length + 1];
        var random = FastStream.seeded(2027);
        for (int i = 0; i < draws; i++) {
            int place = Arrays.binarySearch(edges, sampler.sample(random));
            counts[place >= 0 ? place : -place - 1]++;
        }
        double statistic = 0;
        for (int bin = 0; bin < counts.length; bin++) {
            double upTo = bin < edges.length ? expected.cdf(edges[bin]) : 1;
            double mean = draws * (upTo - (bin > 0 ? expected.cdf(edges[bin - 1]) : 0));
            statistic += (counts[bin] - mean) * (counts[bin] - mean) / mean;
        }
        return ChiSquared.of(edges.length).cdf(statistic, false, false);
    }
}

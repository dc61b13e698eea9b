package org.sampler.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Recorded.assertClose;
import static org.sampler.math.Recorded.numbers;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sampler.math.Recorded;
import org.sampler.random.RStream;
import org.sampler.random.SampleKind;

/** Draws, and the stream's position after them, against those that R recorded. */
class RecordedDrawsTest {
    @Test
    void everyRegimeDrawsAsRDoes() {
        Recorded.checkRows("distribution/draws.tsv", row -> assertDraws(row, distribution -> distribution));
    }

    @Test
    void preparedSamplersDrawTheSame() {
        Recorded.checkRows("distribution/draws.tsv", row -> assertDraws(row, Distribution::sampler));
    }

    @Test
    void sampleDrawsAsRDoes() {
        Recorded.checkRows("distribution/samples.tsv", row -> {
            long n = Long.parseLong(row[1]);
            int size = Integer.parseInt(row[2]);
            boolean replace = Boolean.parseBoolean(row[3]);
            int cycle = Integer.parseInt(row[4]);
            var random = RStream.seeded(size, SampleKind.valueOf(row[0]));
            long[] indices = cycle == 0
                    ? Sampling.indices(random, n, size, replace)
                    : Sampling.indices(random, weights(n, cycle), size, replace);
            assertDigest(
                    LongStream.of(indices).mapToDouble(i -> (double) (i + 1)).toArray(), random, row[5]);
        });
    }

    @Test
    void weightsLostInRoundingAreOrderedAsInR() {
        // set.seed(1); sample(12, prob = 1000^-(1:12)) - 1
        double[] weights = IntStream.rangeClosed(1, 12)
                .mapToDouble(i -> StrictMath.pow(1000, -i))
                .toArray();
        assertThat(Sampling.indices(RStream.seeded(1), weights, 12, false))
                .containsExactly(0, 1, 2, 3, 4, 5, 11, 10, 9, 6, 8, 7);
    }

    @Test
    void aMixedMeanThatOverflowsGivesInfinity() {
        assertThat(NegativeBinomial.of(1e123, 1e-248).sample(RStream.seeded(1))).isInfinite();
    }

    @Test
    void preparedWeightsDrawTheSame() {
        double[] weights = weights(500, 13);
        for (boolean replace : new boolean[] {true, false}) {
            Sampler prepared = Sampling.weighted(weights, replace);
            for (int seed = 0; seed < 100; seed++) {
                assertThat(Sampling.indices(RStream.seeded(seed), weights, 1, replace))
                        .containsExactly((long) prepared.sample(RStream.seeded(seed)));
            }
        }
    }

    private static double[] weights(long n, int cycle) {
        return LongStream.rangeClosed(1, n)
                .map(i -> 1 + i * i % cycle)
                .mapToDouble(w -> w == 2 ? 0 : (double) w)
                .toArray();
    }

    private static void assertDraws(String[] row, Function<Distribution, Sampler> prepare) {
        List<Sampler> turns = Stream.of(row[0].split(",", -1))
                .map(Families::parse)
                .map(prepare)
                .toList();
        var random = RStream.seeded(Integer.parseInt(row[1]));
        double[] draws = new double[Integer.parseInt(row[2])];
        Arrays.setAll(draws, i -> turns.get(i % turns.size()).sample(random));
        assertDigest(draws, random, row[3]);
    }

    private static void assertDigest(double[] draws, RStream random, String digest) {
        double wholeParts = 0;
        double logarithms = 0;
        for (int i = 0; i < draws.length; i++) {
            if (Double.isFinite(draws[i]) && draws[i] != 0) {
                wholeParts += (i + 1) * Math.floor(Math.abs(draws[i]) % 65521);
                logarithms += (i + 1) * Math.signum(draws[i]) * log(Math.abs(draws[i]));
            }
        }
        double[] expected = numbers(digest);
        assertThat(wholeParts).isEqualTo(expected[0]);
        assertClose(logarithms, expected[1], 1e-12);
        assertClose(draws[0], expected[2], 1e-12);
        assertClose(draws[draws.length - 1], expected[3], 1e-12);
        assertThat(random.nextDouble()).isEqualTo(expected[4]);
    }
}

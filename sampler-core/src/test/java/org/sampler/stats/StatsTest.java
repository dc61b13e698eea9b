package org.sampler.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** What expressions reach of this package is compared with R in their tests. */
class StatsTest {
    private static double[] numbers(String text) {
        return Arrays.stream(text.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    @Test
    void histogramsHaveRsBreaksAndCounts() throws IOException {
        try (InputStream in = StatsTest.class.getResourceAsStream("histograms.tsv")) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            assertThat(lines).isNotEmpty().allSatisfy(line -> {
                String[] cells = line.split("\t", -1);
                int wanted = Integer.parseInt(cells[1]);
                Histogram ours =
                        wanted == 0 ? Histogram.of(numbers(cells[0])) : Histogram.of(numbers(cells[0]), wanted);
                double[] breaks = numbers(cells[2]);
                assertThat(ours.breaks()).containsExactly(breaks, within(1e-9 * (breaks[1] - breaks[0])));
                assertThat(Arrays.stream(ours.counts()).asDoubleStream().toArray())
                        .containsExactly(numbers(cells[3]));
            });
        }
    }

    @Test
    void selectionFindsTheQuantilesThatSortingDoes() {
        Random random = new Random(5);
        for (int distinct : new int[] {1, 2, 10, 1_000_000}) {
            int length = distinct == 2 ? 5000 : 50_000;
            double[] x = random.ints(length, 0, distinct).asDoubleStream().toArray();
            x[0] = Double.NEGATIVE_INFINITY;
            x[1] = 1e300;
            double[] sorted = Arrays.stream(x).sorted().toArray();
            double[] probabilities = DoubleStream.concat(random.doubles(200), DoubleStream.of(0, 0.5, 0.5, 1))
                    .toArray();
            assertThat(Quantiles.of(x, probabilities))
                    .containsExactly(Arrays.stream(probabilities)
                            .map(p -> Quantiles.ofSorted(sorted, p))
                            .toArray());
        }
    }

    @Test
    void quadratureMeetsItsDefaultTolerance() {
        assertThat(Quadrature.integrate(x -> 1 / Math.sqrt(x), 0, 1).value()).isCloseTo(2, within(1e-10));
        assertThat(Quadrature.integrate(x -> 1 / (1 + x * x), Double.NEGATIVE_INFINITY, 0)
                        .value())
                .isCloseTo(Math.PI / 2, within(1e-10));
    }
}

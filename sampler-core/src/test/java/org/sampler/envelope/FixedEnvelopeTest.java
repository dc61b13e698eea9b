package org.sampler.envelope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.sampler.distribution.Beta;
import org.sampler.distribution.Normal;
import org.sampler.random.FastStream;
import org.sampler.random.RStream;

class FixedEnvelopeTest {
    private static final Offset<Double> PRINTED = within(5e-9);
    private static final Beta BETA = Beta.of(3, 1.3);

    // The expected values are those of chord-envelopes.properties, which were computed in R.
    @Test
    void theChordHullOfTheNormalHasThePublishedCorners() {
        Hull hull = HullSampler.fixed(Target.of(Normal.of(0, 1)::logDensity).on(-2, 2), evenly(-2, 2, 8))
                .hull();
        assertThat(Arrays.stream(new double[] {-2, -1.25, -0.75, 0.25, 2})
                        .map(hull::upper)
                        .toArray())
                .containsExactly(
                        new double[] {-2.668938533, -1.606438533, -1.106438533, -0.856438533, -2.668938533},
                        within(5e-10));
        assertThat(hull.squeeze(-1.75)).isCloseTo(-2.481438533, within(5e-10));
        assertThat(hull.mass()).isCloseTo(0.99998556, PRINTED);
        assertThat(hull.upper(2.1)).isEqualTo(Double.NEGATIVE_INFINITY);
    }

    @Test
    void innerChordsBoundTheEndsWhereTheDensityIsZero() {
        Hull hull =
                HullSampler.fixed(Target.of(BETA::logDensity), evenly(0, 1, 10)).hull();
        assertThat(hull.upper(0.05)).isCloseTo(-3.71620939, PRINTED);
        assertThat(hull.upper(0.95)).isCloseTo(0.70836307, PRINTED);
        assertThat(hull.mass()).isCloseTo(1.05727837, PRINTED);
        assertThat(hull.squeeze(0.05)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(new double[] {hull.from(), hull.to()}).containsExactly(0, 1);
    }

    @Test
    void twoTangentsMakeALaplaceEnvelopeOnTheWholeLine() {
        Hull hull = HullSampler.fixed(Shape.NORMAL.tangents(), 1, -1).hull();
        assertThat(hull.mass()).isCloseTo(2 * exp(0.5), within(1e-13));
        assertThat(hull.upper(-10)).isCloseTo(-9.5, within(1e-13));
        assertThat(hull.quantile(0.05)).isCloseTo(log(0.1), within(1e-13));
        assertThat(hull.quantile(0.95)).isCloseTo(-log(0.1), within(1e-13));
    }

    @Test
    void theHullNeverAdaptsAndItsMassSetsTheAcceptanceRate() {
        HullSampler sampler = HullSampler.fixed(Target.of(BETA::logDensity).on(0, 1), 0.2, 0.5, 0.9);
        int proposals = 400_000;
        double[] room = new double[proposals];
        Counts work = sampler.fill(RStream.seeded(1), room, 0, proposals, proposals);
        double[] draws = Arrays.copyOf(room, (int) work.accepted());
        double rate = 1 / sampler.hull().mass();
        assertThat((double) draws.length)
                .isCloseTo(rate * proposals, within(5 * Math.sqrt(proposals * rate * (1 - rate))));
        assertThat(sampler.counts().proposals()).isEqualTo(proposals);
        assertThat(sampler.hull().points()).containsExactly(0.2, 0.5, 0.9);
        Fit.assertFits(draws, Arrays.stream(Fit.LEVELS).map(BETA::quantile).toArray(), "beta");
    }

    @Test
    void pointsMayRepeatToWithinRoundingOrLieWhereTheDensityUnderflows() {
        assertThat(HullSampler.fixed(Target.of(BETA::logDensity).on(0, 1), 0.1, 0.3, 0.1 * 3, 0.6)
                        .hull()
                        .points())
                .hasSize(3);
        Target viaDensity = Target.of(x -> log(1e5 * exp(-x))).on(0, 800);
        double[] draws =
                HullSampler.fixed(viaDensity, 0, 1, 2, 743, 744, 745, 800).samples(FastStream.seeded(1), 40_000);
        Fit.assertFits(draws, Shape.EXPONENTIAL.quantiles(), "exponential");
    }

    @Test
    void pointsThatMakeNoEnvelopeAreRefused() {
        Target normal = Shape.NORMAL.chords();
        assertThatThrownBy(() -> HullSampler.fixed(normal, -1, 1)).hasMessageContaining("at least 3");
        assertThatThrownBy(() -> HullSampler.fixed(normal, 1, 2, 3)).hasMessageContaining("both sides of the peak");
        assertThatThrownBy(() -> HullSampler.fixed(normal.on(0, 1), 0, 0.5, 2)).hasMessageContaining("x = 2 is not");
        assertThatThrownBy(() -> HullSampler.fixed(normal, 0, 1, Double.NaN)).hasMessageContaining("x = NaN is not");
    }

    @Test
    void aVeryLooseEnvelopeRunsOutOfPatienceButMayBeCounted() {
        HullSampler sampler =
                HullSampler.fixed(Shape.NORMAL.chords(), -20, 0, 20).patience(1000);
        assertThat(sampler.fill(FastStream.seeded(1), new double[1], 0, 1, 999).accepted())
                .isZero();
        assertThatThrownBy(() -> sampler.sample(FastStream.seeded(2))).hasMessageContaining("1000 proposals in a row");
        assertThat(sampler.counts().proposals()).isEqualTo(1000);
        assertThatThrownBy(() -> sampler.freeze().fill(FastStream.seeded(3), new double[1], 0, 1, Long.MAX_VALUE))
                .hasMessageContaining("1000 proposals in a row");
    }

    private static double[] evenly(double from, double to, int steps) {
        return IntStream.rangeClosed(0, steps)
                .mapToDouble(i -> from + (to - from) * i / steps)
                .toArray();
    }
}

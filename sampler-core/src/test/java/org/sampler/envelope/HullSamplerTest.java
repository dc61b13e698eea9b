package org.sampler.envelope;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sampler.distribution.Normal;
import org.sampler.random.FastStream;
import org.sampler.random.RStream;

class HullSamplerTest {
    private static final Target NORMAL = Shape.NORMAL.tangents();

    @Test
    void theTableFollowsTheNormalIntoItsTailsAndNotAWiderOne() {
        double[] levels = {1e-5, 1e-4, 1e-3, 0.01, 0.2, 0.5, 0.8, 0.99, 0.999, 0.9999, 0.99999};
        double[] draws = HullSampler.adaptive(NORMAL).samples(FastStream.seeded(1), 8_000_000);
        double[] quantiles =
                Arrays.stream(levels).map(Normal.of(0, 1)::quantile).toArray();
        assertThat(Fit.worstError(draws, levels, quantiles)).isLessThan(5);
        double[] wider = Arrays.stream(quantiles).map(x -> 1.005 * x).toArray();
        assertThat(Fit.worstError(draws, levels, wider)).isGreaterThan(5);
    }

    @Test
    void drawsHaveFullResolutionOnAStreamOf32BitUniforms() {
        // With 32 bits, some 19 pairs of these would be equal.
        double[] draws = HullSampler.adaptive(Shape.UNIFORM.chords()).samples(RStream.seeded(1), 400_000);
        Arrays.sort(draws);
        assertThat(IntStream.range(1, draws.length).filter(i -> draws[i] == draws[i - 1]))
                .isEmpty();
    }

    @Test
    void aSeedKeepsItsDraws() {
        double[] tangents = HullSampler.adaptive(NORMAL).samples(FastStream.seeded(1), 20_000);
        double[] chords = HullSampler.adaptive(Shape.NORMAL.chords()).samples(RStream.seeded(1), 20_000);
        double single = SingleDraw.sample(NORMAL, FastStream.seeded(1));
        assertThat(new double[] {tangents[0], tangents[19_999], chords[0], chords[19_999], single})
                .containsExactly(
                        1.2652772817094222,
                        1.3687020385945812,
                        -0.9073230145189951,
                        -2.02716824924834,
                        0.6391520158083008);
    }

    @Test
    void drawsDoNotDependOnHowTheyAreSplitAmongCalls() {
        HullSampler atOnce = HullSampler.adaptive(NORMAL);
        double[] draws = atOnce.samples(FastStream.seeded(1), 60_000);

        HullSampler oneByOne = HullSampler.adaptive(NORMAL);
        RandomGenerator random = FastStream.seeded(1);
        assertThat(DoubleStream.generate(() -> oneByOne.sample(random))
                        .limit(draws.length)
                        .toArray())
                .isEqualTo(draws);
        assertThat(oneByOne.counts()).isEqualTo(atOnce.counts());
        assertThat(oneByOne.history().moments()).isEqualTo(atOnce.history().moments());
    }

    @Test
    void aFreshSamplerIsLikeANewOne() {
        HullSampler used = HullSampler.adaptive(NORMAL);
        double[] draws = used.samples(FastStream.seeded(1), 20_000);
        HullSampler fresh = used.fresh();
        assertThat(fresh.samples(FastStream.seeded(1), draws.length)).isEqualTo(draws);
        assertThat(fresh.counts()).isEqualTo(used.counts());
    }

    @Test
    void everyEvaluationIsCountedAndNoneLiesOutsideTheSupport() {
        AtomicLong calls = new AtomicLong();
        Target target = Target.of(x -> {
                    assertThat(x).isBetween(1.0, 4.0);
                    calls.incrementAndGet();
                    return -x * x / 2;
                })
                .on(1, 4);
        HullSampler sampler = HullSampler.adaptive(target.withHints(0, 2, 5));
        sampler.samples(FastStream.seeded(1), 100_000);
        assertThat(sampler.counts().evaluations()).isEqualTo(calls.get()).isLessThan(2000);
    }

    @Test
    void theHistoryShowsAHullThatTightensOnePointAtATime() {
        HullSampler sampler = HullSampler.adaptive(NORMAL, -2, 1);
        sampler.samples(FastStream.seeded(1), 10_000);
        History history = sampler.history();
        assertThat(history.hull(0).points()).containsExactly(-2, 1);
        for (int stage = 1; stage < history.stages(); stage++) {
            assertThat(history.hull(stage).points()).hasSize(2 + stage);
            assertThat(history.hull(stage).mass())
                    .isLessThan(history.hull(stage - 1).mass());
            assertThat(history.counts(stage).proposals())
                    .isGreaterThan(history.counts(stage - 1).proposals());
        }
        assertThat(history.moments()).hasSizeBetween(50, 100);
        assertThat(history.trials())
                .hasSize(History.MOST_TRIALS)
                .allMatch(trial -> trial.accepted() == (trial.logHeight() <= NORMAL.logDensity(trial.x())));
    }

    @Test
    void aFrozenSamplerGivesTheSameBlocksOnAnyNumberOfThreads() {
        FrozenSampler frozen = HullSampler.adaptive(NORMAL, -3, 4).freeze();
        double[] serial = new double[400_000];
        double[] parallel = new double[serial.length];
        List<Counts> counts = fillBlocks(frozen, serial, IntStream.range(0, 40));
        assertThat(fillBlocks(frozen, parallel, IntStream.range(0, 40).parallel()))
                .isEqualTo(counts);
        assertThat(parallel).isEqualTo(serial);
        Counts total = counts.stream().reduce(Counts.ZERO, Counts::plus);
        assertThat(total.accepted()).isEqualTo(serial.length);
        assertThat(total.evaluations()).isBetween(total.proposals() - total.accepted(), 1000L);
        Fit.assertFits(serial, Shape.NORMAL.quantiles(), "normal");
    }

    private static List<Counts> fillBlocks(FrozenSampler frozen, double[] draws, IntStream blocks) {
        return blocks.mapToObj(block -> frozen.fill(
                        FastStream.of(1, 0, block), draws, 10_000 * block, 10_000 * (block + 1), Long.MAX_VALUE))
                .toList();
    }
}

package org.sampler.envelope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.sampler.random.FastStream;

class SingleDrawTest {
    private final RandomGenerator random = FastStream.seeded(1);

    @Test
    void aFreshStandardNormalTakesFewerThanThreeEvaluations() {
        int[] calls = {0};
        Target normal = Target.of(x -> {
                    calls[0]++;
                    return -x * x / 2;
                })
                .withSlope(x -> -x);
        double[] draws = DoubleStream.generate(() -> SingleDraw.sample(normal, random))
                .limit(400_000)
                .toArray();
        assertThat(calls[0]).isLessThan(3 * draws.length);
        Fit.assertFits(draws, Shape.NORMAL.quantiles(), "normal");
    }

    @Test
    void aHopelessGuessCostsOnlyTime() {
        for (double[] start : new double[][] {{1e12, 1}, {0, 1e-15}, {3, 1e100}, {-5, 1}}) {
            double[] draws = DoubleStream.generate(
                            () -> SingleDraw.sample(Shape.HALF_NORMAL.chords(), start[0], start[1], random))
                    .limit(2000)
                    .toArray();
            Fit.assertFits(draws, Shape.HALF_NORMAL.quantiles(), "half normal");
        }
    }

    @Test
    void faultsThatShowAreRefused() {
        assertThatThrownBy(() -> SingleDraw.sample(Target.of(x -> x), random)).hasMessageContaining("improper");
        assertThatThrownBy(() -> SingleDraw.sample(Shape.NORMAL.chords().withSlope(x -> x), random))
                .hasMessageContaining("derivative is wrong");
        assertThatIllegalArgumentException().isThrownBy(() -> SingleDraw.sample(Shape.NORMAL.chords(), 0, 0, random));
    }
}

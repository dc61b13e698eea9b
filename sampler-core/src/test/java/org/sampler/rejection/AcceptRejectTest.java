package org.sampler.rejection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.sampler.distribution.Beta;
import org.sampler.distribution.Cauchy;
import org.sampler.distribution.Normal;
import org.sampler.distribution.Uniform;
import org.sampler.random.FastStream;
import org.sampler.random.RStream;

/** The survey's hard cases are written as expressions, in the model package's tests. */
class AcceptRejectTest {
    @Test
    void matchesRsLoop() {
        AcceptReject sampler =
                AcceptReject.density(x -> x * x / 9).on(0, 3).bound(3).proposing(Uniform.of(0, 3));
        AcceptReject.Result result =
                sampler.run(Plan.samples(10_000), Randomness.of(RStream.seeded(123)), Progress.NONE);
        assertThat(result.x()[0]).isCloseTo(2.8214019, withinPercentage(1e-5));
        assertThat(100 * (1 - 1e4 / result.proposals())).isCloseTo(66.92, withinPercentage(0.01));

        Trace trace = result.trace();
        assertThat(trace.x()).hasSize(Trace.LENGTH);
        for (int i = 0, kept = 0; i < Trace.LENGTH; i++) {
            assertThat(trace.accepted()[i]).isEqualTo(trace.height()[i] <= sampler.target(trace.x()[i]));
            if (trace.accepted()[i]) {
                assertThat(trace.x()[i]).isEqualTo(result.x()[kept++]);
            }
        }
    }

    @Test
    void aLogDensityMayBeFarBeyondTheRangeOfExp() {
        double[] draws = AcceptReject.logDensity(x -> -1e5 - x * x / 2)
                .proposing(Cauchy.of(0, 1))
                .samples(FastStream.seeded(1), 20_000);
        Arrays.sort(draws);
        double limit = Math.sqrt(StrictMath.log(2 / 1e-6) / (2 * draws.length)); // DKW: 1 false alarm in 1e6
        assertThat(distance(draws, Normal.of(0, 1))).isLessThan(limit);
        assertThat(distance(draws, Normal.of(0, 1.2))).isGreaterThan(limit);
    }

    private static double distance(double[] sorted, Normal normal) {
        double distance = 0;
        for (int i = 0; i < sorted.length; i++) {
            distance = Math.max(distance, Math.abs(normal.cdf(sorted[i]) - (i + 0.5) / sorted.length));
        }
        return distance;
    }

    @Test
    void everyProposalIsCheckedAgainstEvenATrustedBound() {
        AcceptReject sampler = AcceptReject.density(Beta.of(3, 3)::density)
                .bound(1.5)
                .trusted()
                .proposing(Uniform.of(0, 1));
        assertThatThrownBy(() -> sampler.samples(RStream.seeded(1), 100))
                .hasMessageContaining("at x = 0.5728534, which needs a bound of at least 1.796231");
    }
}

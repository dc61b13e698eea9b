package org.sampler.envelope;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;
import static java.lang.Math.abs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;
import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;
import static org.sampler.math.Elementary.pow;

import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sampler.envelope.RefusalException.Reason;
import org.sampler.random.FastStream;

class InvalidTargetsTest {
    static Stream<Arguments> faults() {
        Reason bent = Reason.NOT_LOG_CONCAVE;
        return Stream.of(
                fault("t with 10000 degrees of freedom", bent, x -> -5000 * log1p(x * x / 1e4)),
                fault("t cut off just after it bends", bent, x -> within(8, x, -15.5 * log1p(x * x / 30))),
                fault("faint pole at a hidden edge", bent, x -> x > 0 ? -0.001 * log(x) - x : NEGATIVE_INFINITY),
                fault("faint bowl", bent, x -> within(1, x, 1e-4 * x * x)),
                fault("power just under 1", bent, x -> -pow(abs(x), 0.99)),
                fault("barely two modes", bent, x -> logSum(-pow(x + 1.05, 2) / 2, -pow(x - 1.05, 2) / 2)),
                fault("second mode a million away", bent, x -> logSum(-x * x / 2, -pow(x - 1e6, 2) / 2)),
                fault("spike in the tail", bent, x -> logSum(-x * x / 2, -pow((x - 6.13) / 0.03, 2) / 2)),
                fault("slight contamination", bent, x -> logSum(-x * x / 2, -20 - x * x / 200)),
                fault("floor under the density", bent, x -> Math.max(-x * x / 2, -700)),
                fault("small jump", bent, x -> -x * x / 2 + (x > 1 ? 0.05 : 0)),
                fault("ripple", bent, x -> -x * x / 2 + 0.01 * StrictMath.sin(50 * x)),
                fault("gap far out", Reason.GAP, x -> x > 2 && x < 9 ? NEGATIVE_INFINITY : -x * x / 2),
                fault("two islands", Reason.GAP, x -> abs(x) < 1 || abs(x - 40) < 1 ? 0 : NEGATIVE_INFINITY),
                fault("line", Reason.IMPROPER, x -> -x),
                fault("levels off", Reason.IMPROPER, x -> -log1p(exp(-x))),
                fault("levels off, then overflows", Reason.IMPROPER, x -> x - log(1 + exp(x))),
                fault("gamma without its bound", Reason.NOT_A_NUMBER, x -> 10 * log(x) - x),
                fault("NaN in the tail", Reason.NOT_A_NUMBER, x -> -x * x / 2 + 0 * Math.sqrt(5 - x)),
                fault("NaN everywhere", Reason.NOT_A_NUMBER, x -> Double.NaN),
                fault("huge constant", Reason.IMPRECISE, x -> 1e16 - x * x / 2),
                fault("wild noise", Reason.IMPRECISE, x -> -x * x / 2 + StrictMath.sin(1e5 * x)),
                fault("underflow at the peak", Reason.IMPRECISE, x -> log(exp(-742 - x * x / 2))));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void isRefusedBeforeAnyDrawAtAnyLocationAndScale(Reason reason, DoubleUnaryOperator standard) {
        RandomGenerator random = FastStream.seeded(7);
        for (int trial = 0; trial < 6; trial++) {
            double scale = trial == 0 ? 1 : pow(10, random.nextDouble(-6, 6));
            double location = trial * scale * random.nextGaussian();
            Target target = Target.of(x -> standard.applyAsDouble((x - location) / scale));
            assertThat(refusal(target).reason()).isEqualTo(reason);
        }
    }

    @Test
    void theMessageNamesTheCauseThePlaceAndARemedy() {
        RefusalException refusal = refusal(Target.of(x -> abs(x - 1) < 0.01 ? NEGATIVE_INFINITY : -x * x / 2));
        assertThat(refusal.x()).isEqualTo(1);
        assertThat(refusal).hasMessageContainingAll("not log-concave", "gap at x = 1,", "accept-reject");
    }

    @Test
    void aHintUncoversAFaultBetweenTheProbes() {
        Target target = Target.of(x -> abs(x - 1.2345) < 1e-5 ? NEGATIVE_INFINITY : -x * x / 2);
        assertThat(refusal(target.withHints(1.2345)).reason()).isEqualTo(Reason.GAP);
    }

    @Test
    void aFaultFoundWhileDrawingStopsTheSamplerForGood() {
        HullSampler sampler =
                HullSampler.adaptive(Target.of(x -> abs(x - 1.13) < 0.004 ? NEGATIVE_INFINITY : -x * x / 2));
        RandomGenerator random = FastStream.seeded(1);
        assertThatThrownBy(() -> sampler.samples(random, 100_000)).hasMessageContaining("gap at x = 1.1");
        assertThatThrownBy(() -> sampler.sample(random)).hasMessageContaining("gap at x = 1.1");
    }

    @Test
    void aFrozenSamplerStillChecksEachValue() {
        double[] lift = {0};
        FrozenSampler frozen =
                HullSampler.adaptive(Target.of(x -> lift[0] - x * x / 2)).freeze();
        lift[0] = 0.5;
        assertThatThrownBy(() -> frozen.fill(FastStream.seeded(1), new double[100_000], 0, 100_000, Long.MAX_VALUE))
                .hasMessageContaining("above the hull");
    }

    @Test
    void aWrongDerivativeIsCaught() {
        Target normal = Shape.NORMAL.chords();
        assertThat(Stream.of(
                        normal.withSlope(x -> x),
                        normal.withSlope(x -> 0),
                        normal.withSlope(x -> -1.01 * x),
                        normal.withSlope(x -> -Math.max(-3, Math.min(3, x))),
                        Shape.EXPONENTIAL.chords().withSlope(x -> -1.001)))
                .allSatisfy(target -> assertThat(refusal(target).reason()).isEqualTo(Reason.WRONG_SLOPE));
    }

    @Test
    void aSlopeThatIsUselessOnlyAtAKinkIsLeftOut() {
        for (double atKink : new double[] {Double.NaN, POSITIVE_INFINITY, 2}) {
            Target laplace = Shape.LAPLACE.chords().withSlope(x -> x == 0 ? atKink : -Math.signum(x));
            assertThat(HullSampler.fixed(laplace, -1, 0, 1).hull().slopes()[1]).isNaN();
        }
    }

    @Test
    void targetsBeyondDoublePrecisionAreRefused() {
        assertThat(refusal(Target.of(x -> -pow((x - 1e10) / 1e-8, 2)))).hasMessageContaining("too narrow");
        assertThat(refusal(Target.of(x -> 0).on(-Double.MAX_VALUE, Double.MAX_VALUE)))
                .hasMessageContaining("too wide");
        assertThatThrownBy(() -> Target.of(x -> 0).on(0, Double.NaN)).hasMessageContaining("empty support");
    }

    private static RefusalException refusal(Target target) {
        return assertThrows(RefusalException.class, () -> HullSampler.adaptive(target));
    }

    private static Arguments fault(String name, Reason reason, DoubleUnaryOperator logDensity) {
        return argumentSet(name, reason, logDensity);
    }

    private static double within(double reach, double x, double value) {
        return abs(x) < reach ? value : NEGATIVE_INFINITY;
    }

    private static double logSum(double a, double b) {
        return Math.max(a, b) + log1p(exp(-abs(a - b)));
    }
}

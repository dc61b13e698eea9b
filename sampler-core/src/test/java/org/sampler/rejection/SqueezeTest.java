package org.sampler.rejection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sampler.compile.FormulaCompiler;
import org.sampler.distribution.Normal;
import org.sampler.expression.Environment;
import org.sampler.model.Given;
import org.sampler.random.RStream;

/** The shortcuts of accept-reject change no draw and hide no fault. */
class SqueezeTest {
    private static final Normal PROPOSAL = Normal.of(0, 1);
    private static final Plan PLAN = Plan.proposals(1_500_000);

    private final Environment names = new Environment();
    private final LongAdder evaluations = new LongAdder();

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "exp(-x^2 / 2) * (sin(6 * x)^2 + 1); false; -Infinity",
                "if (x > 0 && x < 1) dbeta(x, 3, 1.3) else 0; false; -Infinity",
                "-2000 - x^4; true; -0.3"
            })
    void aSqueezeSparesEvaluationsAndKeepsTheDraws(String target, boolean log, double lower) {
        AcceptReject plain = builder(target, log).on(lower, 9).proposing(PROPOSAL);
        double[] inOrder = draws(plain, Randomness.of(RStream.seeded(1)));
        double[] inBlocks = draws(plain, Randomness.blocks(1, 1, 1));

        AcceptReject squeezed = enclosed(target, log).on(lower, 9).proposing(PROPOSAL);
        assertThat(draws(squeezed, Randomness.blocks(1, 1, 2))).isEqualTo(inBlocks);
        evaluations.reset();
        assertThat(draws(squeezed, Randomness.of(RStream.seeded(1)))).isEqualTo(inOrder);
        assertThat(evaluations.sum()).isLessThan(PLAN.count() / 5);
    }

    @Test
    void aPeakFarNarrowerThanACellIsStillRefused() {
        AcceptReject sampler = enclosed("dnorm(x) * (0.5 + (abs(x - 0.123) < 3e-7))", false)
                .bound(1)
                .trusted()
                .proposing(PROPOSAL);
        sampler.run(Plan.proposals(600_000), Randomness.blocks(2, 1, 1), Progress.NONE);
        assertThatThrownBy(() -> sampler.run(Plan.proposals(100_000_000), Randomness.blocks(1, 1, 1), Progress.NONE))
                .hasMessageContaining("needs a bound of at least 1.5");
    }

    @Test
    void burstsGiveTheTrialsOfAPlainLoop() {
        DoubleUnaryOperator target = Normal.of(1, 0.1)::density;
        AcceptReject sampler = AcceptReject.density(target).bound(20).proposing(PROPOSAL);
        Rejection loop = Rejection.of("x", (random, drawn) -> PROPOSAL.sample(random))
                .draw("u", (random, drawn) -> random.nextDouble())
                .given(t -> t.get("u") * 20 * PROPOSAL.density(t.get("x")) <= target.applyAsDouble(t.get("x")));
        for (Plan plan : new Plan[] {Plan.samples(3), Plan.samples(5001), Plan.proposals(70_001)}) {
            Rejection.Result expected = loop.run(plan, Randomness.blocks(5, 1, 1), Progress.NONE);
            AcceptReject.Result result = sampler.run(plan, Randomness.blocks(5, 1, 2), Progress.NONE);
            assertThat(result.x()).isEqualTo(expected.get("x"));
            assertThat(result.proposals()).isEqualTo(expected.proposals());
        }
    }

    @Test
    void burstsKeepTheOrderOfDrawsAndTheCountOfRejections() {
        DoubleUnaryOperator target = x -> Math.abs(x) < 0.005 ? PROPOSAL.density(x) : 0;
        AcceptReject sampler =
                AcceptReject.density(target).bound(1).order(Order.UNIFORM_FIRST).proposing(PROPOSAL);
        Rejection loop = Rejection.of("u", (random, drawn) -> random.nextDouble())
                .draw("x", (random, drawn) -> PROPOSAL.sample(random))
                .given(t -> target.applyAsDouble(t.get("x")) > 0);
        assertThat(sampler.samples(RStream.seeded(1), 500))
                .isEqualTo(loop.samples(RStream.seeded(1), 500).get("x"));

        Plan impatient = Plan.samples(100_000).withPatience(1700);
        Throwable expected = catchThrowable(() -> loop.run(impatient, Randomness.blocks(1, 1, 1), Progress.NONE));
        assertThatThrownBy(() -> sampler.run(impatient, Randomness.blocks(1, 1, 2), Progress.NONE))
                .hasMessage(expected.getMessage());
    }

    private static double[] draws(AcceptReject sampler, Randomness randomness) {
        return sampler.run(PLAN, randomness, Progress.NONE).x();
    }

    private AcceptReject.Builder enclosed(String target, boolean log) {
        return builder(target, log)
                .enclosures(
                        new FormulaCompiler(Given.expr(target)).enclosure(names),
                        new FormulaCompiler(Given.expr("dnorm(x)")).enclosure(names));
    }

    private AcceptReject.Builder builder(String target, boolean log) {
        DoubleUnaryOperator function = new FormulaCompiler(Given.expr(target)).function(names);
        DoubleUnaryOperator counted = x -> {
            evaluations.increment();
            return function.applyAsDouble(x);
        };
        return log ? AcceptReject.logDensity(counted) : AcceptReject.density(counted);
    }
}

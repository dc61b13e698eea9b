package org.sampler.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Vector;
import org.sampler.random.RStream;
import org.sampler.rejection.Batch;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.rejection.Randomness;
import org.sampler.stats.Summaries;

class RejectionStepTest {
    private static final RejectionSpec COIN =
            spec("p = runif(1) | k = rbinom(1, 10, p)", "k == 7", "z = rnorm(1, p)", false);

    @Test
    void aBatchDrawsAsVectorisedCodeDoes() {
        Plan plan = Plan.proposals(500).withBatch(Batch.of(500));
        assertThat(Given.run(COIN, plan, Given.r(1)).columns().get("z"))
                .isEqualTo(evaluated("{ p <- runif(500); p <- p[rbinom(500, 10, p) == 7]; rnorm(length(p), p) }"));
    }

    @Test
    void singleTrialsDrawAsALoopDoes() {
        double[] looped =
                evaluated("replicate(500, { p <- runif(1); if (rbinom(1, 10, p) == 7) rnorm(1, p) else Inf })");
        assertThat(Given.run(COIN, Plan.proposals(500), Given.r(1)).columns().get("z"))
                .isEqualTo(Arrays.stream(looped).filter(Double::isFinite).toArray());
    }

    @Test
    void aShortfallIsRedrawnInShrinkingBatches() {
        RejectionSpec disc = spec("a = runif(1) | b = runif(1)", "a^2 + b^2 < 1.6", "", false);
        double[] redrawn = evaluated("""
                { more <- function(kept) { n <- 200 - length(kept); a <- runif(n); c(kept, a[a^2 + runif(n)^2 < 1.6]) }
                  one <- more(y[0]); two <- more(one); three <- more(two); more(three) }""");
        assertThat(Given.run(disc, Plan.samples(200).withBatch(Batch.SHORTFALL), Given.r(1))
                        .columns()
                        .get("a"))
                .isEqualTo(redrawn);
    }

    @Test
    void keepingAllKeepsRejectedTrialsButNoVectors() {
        RejectionSpec spec = spec("m = rnorm(1) | sim = rnorm(8, m)", "mean(sim) > 0", "", true);
        RejectionResult result = (RejectionResult) Given.run(spec, Plan.samples(50), Given.r(1));
        assertThat(result.columns()).containsOnlyKeys("m");
        assertThat(result.all()).containsOnlyKeys("m");
        assertThat(result.all().get("m"))
                .hasSize((int) result.proposals())
                .containsSubsequence(result.columns().get("m"));
    }

    /** On fast, a count that only has to equal a constant is decided by one uniform. These try to fool that. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            p = runif(1) | k = rbinom(1, 10, p);                  k == 7;                   p;     1/11;      8/12
            p = runif(1);                                         3 == rbinom(1, 10, p);    p;     1/11;      4/12
            p = runif(1) | k = rbinom(1, 200, p);                 k == 0;                   p;     1/201;     1/202
            p = runif(1) | k = rbinom(1, 4, p);                   k == counts[5];           p + k; 1/5;       4 + 5/6
            p = runif(1) | k = rbinom(1, 4, p);                   k == 1 || k == 2;         k;     2/5;       1.5
            p = runif(1) | k = rbinom(1, 4, p);                   !(k == 1);                k;     4/5;       9/4
            p = runif(1) | k = rbinom(1, 4, p) | j = k + 1;       j > 2 && k == 2;          j;     1/5;       3
            p = runif(1) | k = rbinom(1, 1, p) | j = rbinom(1, 1, p); k == 1 & j == 1;      p;     1/3;       3/4
            p = runif(1) | k = rbinom(1, 1, p) | j = rbinom(1, 1, p); k == j;               k;     2/3;       1/2
            p = runif(1) | k = sum(rbinom(2, 2, p));              k == 1;                   p;     1/5;       2/6
            k = rpois(1, 3) | u = runif(1);                       k == 2 && u < 0.5;        u + k; dpois(2, 3)/2; 2.25
            r = rexp(1) | k = rpois(1, r);                        k == 2;                   r;     1/8;       3/2
            k = rgeom(1, 0.25);                                   k == 1;                   k;     3/16;      1
            """)
    void fastHasTheExactRateAndMean(String draws, String given, String statistic, String rate, String mean) {
        int proposals = 400_000;
        StepResult result =
                Given.run(spec(draws, given, "s = " + statistic, false), Plan.proposals(proposals), Given.fast(1));
        double expected = Given.number(rate) * proposals;
        assertThat((double) result.accepted()).isCloseTo(expected, within(5 * Math.sqrt(expected)));
        double[] values = result.columns().get("s");
        assertThat(Summaries.mean(values))
                .isCloseTo(Given.number(mean), within(5 * Math.sqrt(Summaries.variance(values) / values.length)));
    }

    @Test
    void fastKeepsTheRealValuesOfRejectedCounts() {
        RejectionSpec spec = spec("p = runif(1) | k = rbinom(1, 10, p)", "k == 7", "", true);
        double[] all = ((RejectionResult) Given.run(spec, Plan.proposals(100_000), Given.fast(1)))
                .all()
                .get("k");
        assertThat(Summaries.mean(all)).isCloseTo(5, within(0.05));
    }

    @Test
    void fastGivesTheSameResultOnAnyNumberOfThreads() {
        RejectionSpec spec = spec("m = rnorm(1) | sim = rnorm(8, m)", "median(sim) > 1", "z = sample(sim, 1)", false);
        StepResult alone = Given.run(spec, Plan.samples(10_000), Randomness.blocks(1, 0, 1));
        StepResult shared = Given.run(spec, Plan.samples(10_000), Randomness.blocks(1, 0, 5));
        assertThat(shared.proposals()).isEqualTo(alone.proposals());
        assertThat(shared.columns().get("z")).isEqualTo(alone.columns().get("z"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a = rnorm(1);                      log(a) < 0; given:1:8;  the condition is NaN
            a = log(rnorm(1));                 TRUE;       a:1:1;      is NaN in a trial that is kept
            a = rnorm(1) | k = rbinom(1, 3, a); k == 1;    k:1:1;      prob must be between 0 and 1
            a = y[sample(9, 1)];               a > 0;      a:1:;       out of range
            a = rnorm(2);                      a > 0;      given:1:3;  2
            a = runif(1);                      a > 1;      given:1:3;  5000 proposals in a row were rejected
            """)
    void anErrorHasItsPlaceOnBothGenerators(String draws, String given, String place, String cause) {
        for (Randomness randomness : List.of(Given.r(1), Given.fast(1))) {
            assertThatThrownBy(() -> Given.run(
                            spec(draws, given, "", false), Plan.samples(1000).withPatience(5000), randomness))
                    .hasMessageStartingWith(place)
                    .hasMessageContaining(cause);
        }
    }

    @Test
    void aNaNThatIsRejectedDoesNoHarm() {
        RejectionSpec spec = spec("a = rnorm(1) | b = log(a)", "a > 0", "", false);
        assertThat(Given.run(spec, Plan.samples(100), Given.r(1)).proposals()).isGreaterThan(150);
    }

    @Test
    void tooManySamplesAreRefusedBeforeAnyDraw() {
        RStream stream = RStream.seeded(1);
        assertThatThrownBy(() -> Given.run(COIN, Plan.samples(1_000_000_000_000L), Randomness.of(stream)))
                .hasMessageContainingAll("step:1:1", "too many to hold");
        assertThat(stream.nextDouble()).isEqualTo(RStream.seeded(1).nextDouble());
    }

    @Test
    void tooManyProposalsAreRefusedOnceTheRateShowsIt() {
        for (Randomness randomness : List.of(Given.r(1), Given.fast(1))) {
            Progress early = (proposals, accepted) -> assertThat(accepted).isLessThan(100_000);
            assertThatThrownBy(() -> Given.prepared(COIN).run(Plan.proposals(1_000_000_000_000L), randomness, early))
                    .hasMessageContaining("too many to hold");
        }
    }

    @Test
    void aStepFollowsTheValuesThatItsFunctionsRead() {
        Step step = Step.of(spec("a = f()", "TRUE", "", false));
        var function = Given.expr("function() runif(1, k, k)");
        for (double k : new double[] {1, 2, 2, 3}) {
            Environment names = new Environment();
            names.define("k", Vector.of(k));
            names.define("f", new Evaluator(null).evaluate(function, names));
            assertThat(step.prepare(names)
                            .run(Plan.samples(1), Given.r(1), Progress.NONE)
                            .columns()
                            .get("a"))
                    .containsExactly(k);
        }
    }

    private static double[] evaluated(String text) {
        return new Evaluator(RStream.seeded(1))
                .vector(Given.expr(text), Given.names())
                .toArray();
    }

    private static RejectionSpec spec(String draws, String given, String then, boolean keepAll) {
        return new RejectionSpec(Given.STEP, draws(draws), Given.expr("given", given), draws(then), keepAll);
    }

    /** From {@code a = 1 | b = 2}. */
    private static List<Draw> draws(String text) {
        return Arrays.stream(text.split(" \\| "))
                .filter(draw -> !draw.isEmpty())
                .map(draw -> draw.split(" = ", 2))
                .map(sides -> new Draw(sides[0], Given.expr(sides[0], sides[1])))
                .toList();
    }
}

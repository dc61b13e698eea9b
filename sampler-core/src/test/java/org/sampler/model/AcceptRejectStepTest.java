package org.sampler.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sampler.expression.Evaluator;
import org.sampler.random.RStream;
import org.sampler.rejection.Batch;
import org.sampler.rejection.Order;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Randomness;
import org.sampler.stats.Summaries;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

class AcceptRejectStepTest {
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            PROPOSAL_FIRST @ 300 @ { x <- rexp(300); x[runif(300) * 2 * dexp(x) <= dgamma(x, 2, 2)] }
            UNIFORM_FIRST  @ 300 @ { u <- runif(300); x <- rexp(300); x[u * 2 * dexp(x) <= dgamma(x, 2, 2)] }
            PROPOSAL_FIRST @ 1   @ replicate(300, { x <- rexp(1); x * (runif(1) * 2 * dexp(x) <= dgamma(x, 2, 2)) })
            UNIFORM_FIRST  @ 1   @ replicate(300, { u <- runif(1); x <- rexp(1); x * (u * 2 * dexp(x) <= dgamma(x, 2, 2)) })
            """)
    void drawsInTheOrderOfTheRCode(Order order, int batch, String code) {
        double[] expected = new Evaluator(RStream.seeded(1))
                .vector(Given.expr(code), Given.names())
                .toArray();
        AcceptRejectSpec spec = spec("dgamma(x, 2, 2)", "rexp(1)", "dexp(x)", "2", order);
        assertThat(Given.run(spec, Plan.proposals(300).withBatch(Batch.of(batch)), Given.r(1))
                        .columns()
                        .get("x"))
                .isEqualTo(Arrays.stream(expected).filter(x -> x > 0).toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            dnorm(x); rcauchy(1); dcauchy(x); sqrt(2 * pi / exp(1)); 0
            dnorm(x); rlogis(1); dlogis(x); 4 * dnorm(0); 0
            dnorm(x); rnorm(1); dnorm(x); 1; 0
            dnorm(x, 1e6, 1e-3); rnorm(1, 1e6, 2e-3); dnorm(x, 1e6, 2e-3); 2; 1e6
            dnorm(x) in 4 Inf; 4 + rexp(1, 4); dexp(x - 4, 4); dnorm(4) / 4; dnorm(4) / pnorm(-4)
            dbeta(x, 2.7, 6.3); runif(1); 1; dbeta(1.7 / 7, 2.7, 6.3); 0.3
            x^2 in 0 3; runif(1, 0, 3); 1 / 3; 27; 9 / 4
            x * (1 - x) in 0 1; runif(1, -1, 2); dunif(x, -1, 2); 3 / 4; 1 / 2
            dgamma(x, 0.5) in 0 1; runif(1)^2; 0.5 / sqrt(x); 2 / sqrt(pi); pgamma(1, 1.5) / pgamma(1, 0.5) / 2
            dbeta(x, 0.5, 2); rbeta(1, 0.5, 1); dbeta(x, 0.5, 1); 3 / 2; 1 / 5
            dexp(x, 2); rexp(1); dexp(x); 2; 1 / 2
            dt(x, 5); rt(1, 1); dt(x, 1); dt(1, 5) / dt(1, 1); 0
            (1 - exp(-x)) * dexp(x) in 0 Inf; rexp(1); dexp(x); 1; 3 / 2
            dunif(x) + dnorm(x, 0.4321, 1e-3); runif(1); dunif(x); 1 + dnorm(0, 0, 1e-3); (0.5 + 0.4321) / 2
            ifelse(abs(x) > 1, dnorm(x), 0); rnorm(1); dnorm(x); 1; 0
            log -2 * x^2; rnorm(1); dnorm(x); sqrt(2 * pi); 0
            log sum(dpois(counts, x, log = TRUE)) + dexp(x, log = TRUE) in 0 Inf; rexp(1); dexp(x); prod(dpois(counts, 31 / 8)); 32 / 9
            dbinom(x, 10, 0.3); sample(0:10, 1); 1 / 11; 11 * dbinom(3, 10, 0.3); 3
            dpois(x, 3); rgeom(1, 0.25); dgeom(x, 0.25); dpois(4, 3) / dgeom(4, 0.25); 3
            dbinom(x, 20, 0.1); rpois(1, 2); dpois(x, 2); dbinom(2, 20, 0.1) / dpois(2, 2); 2
            y[x] in 1 8; sample(8, 1); 1 / 8; 8 * 6.2; sum(y * 1:8) / sum(y)
            y[x]; ceiling(8 * runif(1)); 1 / 8; 8 * 6.2; sum(y * 1:8) / sum(y)
            x; sample(y, 1); 1 / 8; 8 * 6.2; sum(y^2) / sum(y)
            """)
    void findsTheLeastBoundAndSamplesTheTarget(
            String target, String proposal, String density, String bound, String mean) {
        AcceptRejectSpec spec = spec(target, proposal, density, null, Order.PROPOSAL_FIRST);
        AcceptRejectResult result = (AcceptRejectResult) Given.run(spec, Plan.samples(10_000), Given.fast(1));
        assertThat(result.bound() / Given.number(bound)).isBetween(1 - 1e-9, 1 + 1e-6);
        double[] x = result.columns().get("x");
        assertThat(Summaries.mean(x))
                .isCloseTo(Given.number(mean), within(5 * Math.sqrt(Summaries.variance(x) / x.length)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            dbeta(x, 3, 3); runif(1); dunif(x); 1.8; bound; at x = 0.5, which needs a bound of at least 1.875
            dnorm(x); rcauchy(1); dcauchy(x); 1.52; bound; at least 1.520347
            dpois(x, 3); rgeom(1, 0.25); dgeom(x, 0.25); 2; bound; needs a bound of at least 2.124249
            dunif(x) + dnorm(x, 0.4321, 1e-7); runif(1); dunif(x); 5; bound; at x = 0.4321
            dnorm(x); rnorm(1); dnorm(x); -1; bound; must be positive
            dcauchy(x); rnorm(1); dnorm(x); ; proposal; no bound exists
            dcauchy(x); rnorm(1); dnorm(x); 100; proposal; no bound exists
            dnorm(x, 0.1); rnorm(1); dnorm(x); ; proposal; upper tail
            dgamma(x, 2); rexp(1); dexp(x); ; proposal; upper tail
            dbeta(x, 0.5, 1); runif(1); dunif(x); ; proposal; unbounded near x = 0
            dnorm(x); rexp(1); dexp(x); 2; density; cannot reach part of the target
            dnorm(x); runif(1, -3, 3); dunif(x, -3, 3); 3; density; cannot reach part of the target
            dnorm(x); runif(1, -3, 3); 1 / 6; 3; proposal; cannot reach part of the target
            dbeta(x, 2, 2); runif(1, 0, 0.9); 1; 2; proposal; cannot reach part of the target
            dbinom(x, 10, 0.3); sample(10, 1); 1 / 10; 3; proposal; cannot reach part of the target
            dpois(x, 3); rbinom(1, 10, 0.3); dbinom(x, 10, 0.3); ; density; cannot reach part of the target
            dnorm(x); rnorm(1, 0, 4); dnorm(x, 0, 2); 2; density; not the density of the proposal
            sin(x) in 0 7; runif(1, 0, 7); 1 / 7; 7; target; the density is -
            log log(x); runif(1, -1, 1); 1 / 2; 2; target; NaN
            dbinom(x, 10, 0.3); runif(1, 0, 10); 1 / 10; 3; target; discrete
            dnorm(x); rnorm(2); dnorm(x); 1; proposal; one number
            """)
    void refusesWhatWouldBiasTheSample(
            String target, String proposal, String density, @Nullable String bound, String key, String cause) {
        assertThatThrownBy(() -> Given.prepared(spec(target, proposal, density, bound, Order.PROPOSAL_FIRST)))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith(key + ":")
                .hasMessageContaining(cause);
    }

    @Test
    void fastGivesTheSameDrawsOnAnyNumberOfThreads() {
        AcceptRejectSpec spec = spec("prod(dlogis(y, x))", "rt(1, 3) + 4", "dt(x - 4, 3)", null, Order.UNIFORM_FIRST);
        assertThat(Given.run(spec, Plan.samples(30_000), Randomness.blocks(1, 0, 5))
                        .columns()
                        .get("x"))
                .isEqualTo(Given.run(spec, Plan.samples(30_000), Randomness.blocks(1, 0, 1))
                        .columns()
                        .get("x"));
    }

    /** The target is written as {@code [log] EXPRESSION [in LOWER UPPER]}. */
    private static AcceptRejectSpec spec(
            String target, String proposal, String density, @Nullable String bound, Order order) {
        List<String> parts = List.of((target.replaceFirst("^log ", "") + " in -Inf Inf").split(" in "));
        List<String> limits = List.of(parts.get(1).split(" "));
        Target.Scale scale = target.startsWith("log ") ? Target.Scale.LOG_DENSITY : Target.Scale.DENSITY;
        return new AcceptRejectSpec(
                Given.STEP,
                Given.target(scale, parts.get(0), limits.get(0), limits.get(1)),
                Given.expr("proposal", proposal),
                Given.expr("density", density),
                bound == null ? null : new Setting(Given.number(bound), new Position("bound", 1, 1)),
                order);
    }
}

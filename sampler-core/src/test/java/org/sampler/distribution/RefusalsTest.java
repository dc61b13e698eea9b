package org.sampler.distribution;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sampler.random.RStream;

class RefusalsTest {
    private final RStream random = RStream.seeded(1);

    @ParameterizedTest
    @CsvSource({
        "unif 2 1, max",
        "norm NaN 1, mean",
        "norm 0 -1, sd",
        "norm 0 Inf, sd",
        "lnorm 0 -1, sdlog",
        "exp 0, rate",
        "weibull 0 1, shape",
        "cauchy 0 -1, scale",
        "logis 0 -1, scale",
        "gamma -1 1, shape",
        "gamma 1 -1, rate",
        "gamma.scale 1 NaN, scale",
        "chisq -1, df",
        "beta 1 -1, shape2",
        "t 0, df",
        "f 1 0, df2",
        "pois -1, lambda",
        "pois Inf, lambda",
        "binom 2.5 0.5, size",
        "binom Inf 0.5, size",
        "binom 3 NaN, prob",
        "geom 0, prob",
        "nbinom 0 0.5, size",
        "nbinom.mu 1 -1, mu"
    })
    void aBadParameterIsNamedAsRNamesIt(String words, String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Families.parse(words).sample(random))
                .withMessageStartingWith(name + " must be ");
    }

    @Test
    void theMessageGivesTheRuleAndTheValue() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Binomial.of(10, 1.2))
                .withMessage("prob must be between 0 and 1, but is 1.2");
    }

    @Test
    void impossibleSamplesAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sampling.indices(random, 3, 4, false))
                .withMessageContaining("replace = TRUE");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sampling.indices(random, 0, 1, true))
                .withMessageContaining("empty");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sampling.indices(random, new double[] {1, 0}, 2, false))
                .withMessageContaining("too few positive");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sampling.indices(random, new double[] {1, -1}, 1, true))
                .withMessageStartingWith("prob must be");
    }
}

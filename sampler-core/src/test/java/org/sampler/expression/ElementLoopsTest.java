package org.sampler.expression;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sampler.model.Given;
import org.sampler.random.RStream;

class ElementLoopsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "rpois(6000, 3); replicate(6000, rpois(1, 3))",
                "rbinom(6000, 1:3, 0.7); sapply(rep(1:3, 2000), function(n) rbinom(1, n, 0.7))",
                "c(rbeta(6001, 45, 55), runif(1)); c(replicate(6001, rbeta(1, 45, 55)), runif(1))",
                "c(rbeta(40, 3, 1.1), runif(1)); c(replicate(40, rbeta(1, 3, 1.1)), runif(1))",
                "rbeta(300, 1e200, 3e200); replicate(300, rbeta(1, 1e200, 3e200))",
                "rbinom(1001, 1, 0:1000 / 1000); sapply(0:1000 / 1000, function(p) rbinom(1, 1, p))",
                "rbinom(1001, 50, 0:1000 / 1000); sapply(0:1000 / 1000, function(p) rbinom(1, 50, p))",
                "rbinom(3003, 111, 0:1000 / 1000); sapply(rep(0:1000, 3) / 1000, function(p) rbinom(1, 111, p))",
                "log(1:6000); sapply(1:6000, log)",
                "2 - 1:6000 %% c(3, 7); sapply(1:6000, function(i) 2 - i %% (7 - 4 * (i %% 2)))"
            })
    void aLongVectorGivesWhatItsElementsGive(String whole, String byElement) {
        assertThat(evaluate(whole)).isEqualTo(evaluate(byElement));
    }

    private static double[] evaluate(String text) {
        return new Evaluator(RStream.seeded(1))
                .vector(Given.expr(text), new Environment())
                .toArray();
    }
}

package org.sampler.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/** The generator's own methods. The distribution tests cover long runs of it. */
class RStreamTest {
    @Test
    void itsMethodsAreRsFunctions() {
        // set.seed(42); runif(1); rnorm(1); rnorm(1, 5, 2); rexp(1); sample.int(1000, 1) - 1
        var random = RStream.seeded(42);
        assertThat(random.nextDouble()).isEqualTo(0.9148060434963554);
        assertThat(random.nextGaussian()).isCloseTo(1.5306772336372865, within(1e-14));
        assertThat(random.nextGaussian(5, 2)).isCloseTo(6.9118712972613015, within(1e-14));
        assertThat(random.nextExponential()).isCloseTo(0.03819189826026559, within(1e-14));
        assertThat(random.nextInt(1000)).isEqualTo(145);
    }
}

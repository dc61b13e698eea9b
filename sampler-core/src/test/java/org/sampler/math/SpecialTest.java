package org.sampler.math;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SpecialTest {
    @Test
    void agreesWithR() {
        Recorded.checkRows("math/special.tsv", row -> {
            double actual = apply(row[0], Recorded.numbers(row[1]));
            Recorded.assertClose(actual, Recorded.numbers(row[2])[0], 3e-13);
        });
    }

    @Test
    void smallFactorialsAndCoefficientsAreExact() {
        long factorial = 1;
        for (int n = 1; n <= 20; n++) {
            factorial *= n;
            assertThat(Special.factorial(n)).isEqualTo((double) factorial);
        }
        assertThat(Special.choose(50, 25)).isEqualTo(126410606437752.0);
    }

    private static double apply(String name, double[] x) {
        return switch (name) {
            case "gamma" -> Special.gamma(x[0]);
            case "lgamma" -> Special.lgamma(x[0]);
            case "digamma" -> Special.digamma(x[0]);
            case "trigamma" -> Special.trigamma(x[0]);
            case "factorial" -> Special.factorial(x[0]);
            case "beta" -> Special.beta(x[0], x[1]);
            case "lbeta" -> Special.lbeta(x[0], x[1]);
            case "choose" -> Special.choose(x[0], x[1]);
            case "lchoose" -> Special.lchoose(x[0], x[1]);
            case "^" -> Special.power(x[0], x[1]);
            default -> throw new IllegalArgumentException(name);
        };
    }
}

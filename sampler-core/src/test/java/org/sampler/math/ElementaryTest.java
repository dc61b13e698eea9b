package org.sampler.math;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sampler.random.FastStream;

class ElementaryTest {
    private static final double[] EDGES = {
        0.0,
        -0.0,
        1,
        -1,
        2,
        -2,
        3,
        -3,
        0.5,
        -0.5,
        1e-300,
        -1e-300,
        1e300,
        -1e300,
        709.7,
        709.8,
        -745,
        -746,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.NaN
    };

    @Test
    void staysWithinAnUlpOfStrictMath() {
        var random = FastStream.seeded(1);
        for (int i = 0; i < 100_000; i++) {
            double x = Math.scalb(2 * random.nextDouble() - 1, random.nextInt(50) - 39);
            double base = i % 2 == 0 ? StrictMath.exp(x) : 1 + x;
            assertNeighbours(x);
            assertNeighbours(base);
            double exponent = 1000 * (random.nextDouble() - 0.5);
            assertNeighbour(Elementary.pow(base, exponent), StrictMath.pow(base, exponent), base);
        }
    }

    @Test
    void theQuickPowerKeepsToItsLooserBound() {
        var random = FastStream.seeded(2);
        for (int i = 0; i < 20_000; i++) {
            double base = 3 * random.nextDouble();
            double exponent = i % 2 == 0 ? 140 * random.nextDouble() - 70 : random.nextInt(70) - 3;
            double expected = StrictMath.pow(base, exponent);
            double ulps = 2 + Math.abs(exponent) + 2 * Math.abs(StrictMath.log(expected));
            assertThat(Math.abs(Elementary.quickPow(base, exponent) - expected)).isLessThan(ulps * Math.ulp(expected));
        }
    }

    @Test
    void treatsEdgesAsStrictMathDoes() {
        for (double x : EDGES) {
            assertNeighbours(x);
            for (double y : EDGES) {
                assertNeighbour(Elementary.pow(x, y), StrictMath.pow(x, y), x);
            }
        }
    }

    @Test
    void isExactWhereTheAnswerIsADouble() {
        assertThat(Elementary.log(1)).isZero();
        assertThat(Elementary.exp(0)).isEqualTo(1);
        assertThat(Elementary.exp(1)).isEqualTo(Math.E);
        assertThat(Elementary.log(Math.E)).isEqualTo(1);
        for (int n = -1074; n < 1024; n++) {
            assertThat(Elementary.pow(2, n)).isEqualTo(Math.scalb(1.0, n));
        }
        for (int n = -22; n <= 22; n++) {
            assertThat(Elementary.pow(10, n)).isEqualTo(Double.parseDouble("1e" + n));
            assertThat(Elementary.pow(n, 3)).isEqualTo(n * n * n);
            assertThat(Elementary.pow(n * n, 0.5)).isEqualTo(Math.abs(n));
        }
    }

    private static void assertNeighbours(double x) {
        assertNeighbour(Elementary.exp(x), StrictMath.exp(x), x);
        assertNeighbour(Elementary.expm1(x), StrictMath.expm1(x), x);
        assertNeighbour(Elementary.log(x), StrictMath.log(x), x);
        assertNeighbour(Elementary.log1p(x), StrictMath.log1p(x), x);
    }

    private static void assertNeighbour(double actual, double expected, double x) {
        long apart = Double.doubleToLongBits(actual) - Double.doubleToLongBits(expected);
        if (apart != 0) {
            assertThat(apart).as("ulps from %s at %s", expected, x).isBetween(-1L, 1L);
        }
    }
}

package org.sampler.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sampler.expression.Environment;
import org.sampler.math.Interval;
import org.sampler.model.Given;
import org.sampler.random.FastStream;

class EnclosureTest {
    private final Environment names = Given.names();
    private final FastStream random = FastStream.seeded(1966);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "exp(-x^2 / 2) * (sin(6 * x)^2 + 3 * cos(x)^2 * sin(4 * x)^2 + 1)",
                "0.3 * dnorm(x, -1, 0.1) + 0.7 * dt(x, 3)",
                "dbeta(x, 0.5, 0.5) + dgamma(x, 3, 9, log = TRUE)",
                "dunif(x, -1, 1) * dcauchy(x) * dlogis(x)",
                "dweibull(x, 3) + dlnorm(x) + df(x, 5, 9) + dexp(x) + dchisq(x, 3)",
                "if (x > 0 && x < 1) x^2 * (1 - x)^0.3 else 0",
                "ifelse(abs(x) < 1 | x > 2, 1 / x, x^-3)",
                "huber(x) + inverse.logit(x) + floor(x) + pmin(atan(x), 0.5)",
            })
    void densitiesStayWithinTheirBounds(String formula) {
        assertThat(provenBounds(formula, 600)).isGreaterThan(30);
    }

    @Test
    void randomFormulasStayWithinTheirBounds() {
        int proven = 0;
        for (int seed = 0; seed < 1500; seed++) {
            proven += provenBounds(new RandomPrograms(seed, false).fill("S", 1 + seed % 3), 10);
        }
        assertThat(proven).isGreaterThan(2000);
    }

    /** On how many of these random intervals there are bounds. A formula may not fail where it has them. */
    private int provenBounds(String formula, int intervals) {
        var compiler = new FormulaCompiler(Given.expr(formula));
        UnaryOperator<Interval> enclosure = compiler.enclosure(names);
        DoubleUnaryOperator function = compiler.interpretedFunction(names);
        int proven = 0;
        for (int i = 0; i < intervals; i++) {
            double low = 6 * random.nextDouble() - 3;
            double width = StrictMath.pow(10, 0.5 - 3 * random.nextDouble());
            Interval bounds = enclosure.apply(new Interval(low, low + width));
            if (bounds.isFinite()) {
                proven++;
                for (int step = 0; step <= 8; step++) {
                    double x = low + width * step / 8;
                    assertThat(function.applyAsDouble(x) + 0.0)
                            .as("%s at %s", formula, x)
                            .isBetween(bounds.low() == 0 ? -0.0 : bounds.low(), bounds.high() + 0.0);
                }
            }
        }
        return proven;
    }
}

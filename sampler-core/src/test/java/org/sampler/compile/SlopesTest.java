package org.sampler.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.sampler.model.Given.expr;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sampler.expression.Builtins;
import org.sampler.expression.Environment;
import org.sampler.model.Given;

/** Automatic derivatives agree with central differences. */
class SlopesTest {
    private static final double X = 0.6137;

    /** For each family, a value and then parameters. Those marked L must be whole, and so stay fixed. */
    private static final List<String> FAMILIES = List.of(
            "unif 0.7 0.2 1.9",
            "norm 0.7 0.2 1.9",
            "binom 3L 10L 0.4",
            "beta 0.3 2.2 1.9",
            "gamma 0.7 2.2 1.9",
            "gamma 0.7 0.4 scale=1.9",
            "exp 0.7 1.9",
            "pois 3L 1.9",
            "chisq 0.7 3.2",
            "t -0.7 3.2",
            "f 0.7 3.2 5.1",
            "cauchy 0.7 0.2 1.9",
            "logis 0.7 0.2 1.9",
            "lnorm 0.7 0.2 1.9",
            "weibull 0.7 2.2 1.9",
            "geom 3L 0.4",
            "nbinom 3L 2.2 0.4",
            "nbinom 3L 2.2 mu=1.9");

    private final Environment names = Given.names();

    static Stream<String> formulas() {
        return Stream.concat(Given.lines("/org/sampler/compile/slopes.txt").stream(), distributionCalls().stream());
    }

    /** Every d, p and q function, on each scale and tail, with each argument in turn moving. */
    private static List<String> distributionCalls() {
        List<String> calls = new ArrayList<>();
        for (String family : FAMILIES) {
            List<String> words = List.of(family.split(" "));
            for (String form : List.of(
                    "d()",
                    "d(, log = TRUE)",
                    "p()",
                    "p(, lower.tail = FALSE, log.p = TRUE)",
                    "q()",
                    "q(, lower.tail = FALSE, log.p = TRUE)")) {
                for (int moving = 1; moving < words.size(); moving++) {
                    List<String> arguments = new ArrayList<>(words.subList(1, words.size()));
                    if (form.startsWith("q")) {
                        arguments.set(0, form.contains("log") ? "-0.9" : "0.3");
                    }
                    if (!arguments.get(moving - 1).endsWith("L")) {
                        arguments.set(moving - 1, arguments.get(moving - 1) + " * (0.4 + x)");
                        calls.add(form.replace("(", words.get(0) + "(" + String.join(", ", arguments)));
                    }
                }
            }
        }
        return calls;
    }

    @ParameterizedTest
    @MethodSource("formulas")
    void theSlopeIsThatOfTheValues(String text) {
        FormulaCompiler compiler = new FormulaCompiler(expr(text));
        DoubleUnaryOperator function = compiler.interpretedFunction(names);
        double difference = (function.applyAsDouble(X + 1e-5) - function.applyAsDouble(X - 1e-5)) / 2e-5;
        assertThat(difference).isFinite();
        assertThat(compiler.derivative(names).applyAsDouble(X))
                .as(text)
                .isCloseTo(difference, within(1e-7 * (1 + Math.abs(difference))));
    }

    @Test
    void everyBuiltinThatNeitherDrawsNorSearchesIsCovered() {
        Set<String> missing = new HashSet<>(Builtins.names());
        formulas().forEach(text -> missing.removeAll(Names.freeIn(expr(text))));
        FAMILIES.forEach(family -> missing.remove("r" + family.substring(0, family.indexOf(' '))));
        assertThat(missing)
                .containsExactlyInAnyOrder("sample", "optimize", "uniroot", "integrate", "ks.test", "density");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            -abs(x); -1
            max(x, -2 * x); 1
            min(x, -2 * x); -2
            sum(pmax(c(x, -x), 0)); 1
            max(c(-x, 3 * x, x)); 3
            x^2 + 0 * sqrt(abs(y[1] - 2.1)); 0
            """)
    void atAKinkItIsTheSlopeToTheRight(String text, double slope) {
        assertThat(new FormulaCompiler(expr(text)).derivative(names).applyAsDouble(0))
                .isCloseTo(slope, within(0.0));
    }

    @Test
    void whatHasNoDerivativeIsRefusedWithTheRemedy() {
        assertThatThrownBy(() -> new FormulaCompiler(expr("1 + integrate(dnorm, 0, x)$value")).derivative(names))
                .hasMessageContainingAll("integrate", "hull = chords");
    }
}

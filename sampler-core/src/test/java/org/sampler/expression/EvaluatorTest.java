package org.sampler.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sampler.random.RStream;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Parser;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Source;

class EvaluatorTest {
    private final Environment names = new Environment();
    private final Evaluator evaluator = new Evaluator(null);

    private Value evaluate(String text) {
        return evaluator.evaluate(Parser.parse(Source.of(text)), names);
    }

    private double[] numbers(String text) {
        return ((Vector) evaluate(text)).toArray();
    }

    @Test
    void aDrawWithNoStreamIsALocatedError() {
        assertThatThrownBy(() -> evaluate("1 + runif(1)"))
                .hasMessageStartingWith("expression:1:5: runif(): nothing may be drawn here");
    }

    @Test
    void assignmentsEndWithTheirExpression() {
        names.define("a", Vector.of(5));
        assertThat(numbers("{ a <- a + 1; a }")).containsExactly(6);
        assertThat(numbers("a")).containsExactly(5);
    }

    @Test
    void javaFunctionsAreVectorisedAndReachedThroughFields() {
        names.define("s", Fields.of(Map.of("hull", Fields.of(Map.of("upper", Function.of("upper", x -> 2 * x))))));
        assertThat(numbers("s$hull$upper(1:3)")).containsExactly(2, 4, 6);
    }

    @Test
    void aReturnedFunctionKeepsItsArguments() {
        Closure closure = (Closure) evaluate("(function(a) function(x) x + a)(1 + 2)");
        assertThat(closure.environment().find("a").map(Value::describe)).contains("3");
        assertThat(evaluator.call(closure, closure.lambda().at(), Vector.of(4)).describe())
                .isEqualTo("7");
    }

    @Test
    void aTableKeepsItsLevelsThroughArithmetic() {
        Vector shares = (Vector) evaluate("table(c(7, 2, 7, 7)) / 4");
        assertThat(shares.toArray()).containsExactly(0.25, 0.75);
        assertThat(shares.levels().orElseThrow()).containsExactly(2, 7);
    }

    @Test
    void aLongChainOfCallsIsRefusedBeforeTheStackEnds() {
        names.define("f0", evaluate("function(x) x"));
        for (int i = 1; i <= 1000; i++) {
            names.define("f" + i, evaluate("function(x) sapply(x, f" + (i - 1) + ")"));
        }
        assertThat(numbers("f95(1)")).containsExactly(1);
        assertThatThrownBy(() -> evaluate("f1000(1)")).hasMessageContaining("nest too deeply");
        assertThat(numbers("f95(2)")).containsExactly(2);
    }

    @Test
    void runningOutOfMemoryIsALocatedError() {
        names.define("greedy", Function.of("greedy", x -> {
            throw new OutOfMemoryError();
        }));
        assertThatThrownBy(() -> evaluate("1 + greedy(1)"))
                .hasMessageStartingWith("expression:1:5: there is not enough memory");
    }

    @Test
    void anInterruptEndsARepetition() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> evaluate("replicate(10, 1)")).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    /** Every built-in, given awkward arguments in every position. */
    @Test
    void anyCallGivesAValueOrALocatedError() {
        String[] awkward = {
            "0",
            "-1",
            "2.5",
            "3L",
            "NaN",
            "Inf",
            "-Inf",
            "1e300",
            "TRUE",
            "1:3",
            "c()",
            "c(0.5, NaN)",
            "'a'",
            "sqrt",
            "table(1:2)",
            "replicate(2, 1:2)"
        };
        Random random = new Random(3);
        int values = 0;
        for (String name : Builtins.names()) {
            for (int i = 0; i < 60; i++) {
                String text = random.ints(random.nextInt(5), 0, awkward.length)
                        .mapToObj(k -> awkward[k])
                        .collect(Collectors.joining(", ", name + "(", ")"));
                Expr expr = Parser.parse(Source.of(text));
                new Checker().check(expr);
                try {
                    new Evaluator(RStream.seeded(i)).evaluate(expr, names);
                    values++;
                } catch (ProblemException e) {
                    assertThat(e.getMessage())
                            .as(text)
                            .startsWith("expression:1:")
                            .doesNotContain("null");
                }
            }
        }
        assertThat(values).isGreaterThan(500);
    }
}

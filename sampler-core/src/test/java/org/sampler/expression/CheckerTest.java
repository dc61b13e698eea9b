package org.sampler.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Parser;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.Source;

class CheckerTest {
    private final Checker checker = new Checker();

    private static Expr parse(String text) {
        return Parser.parse(Source.of(text));
    }

    /** Announces and then checks definitions written as "name = expression", one to a line. */
    private List<String> define(String... lines) {
        for (int i = 0; i < lines.length; i++) {
            checker.later(lines[i].split(" = ", 2)[0], new Position("file", i + 1, 1));
        }
        return Arrays.stream(lines)
                .map(line -> line.split(" = ", 2))
                .flatMap(parts -> checker.let(parts[0], parse(parts[1])).stream())
                .map(Problem::message)
                .toList();
    }

    @Test
    void aNameMustBeDefinedAboveItsUse() {
        assertThat(define("a = b + beta", "b = 1", "beta = 2"))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("'b' is used before it is defined, on line 2"),
                        second -> assertThat(second).startsWith("'beta' is used before it is defined, on line 3"));
    }

    @Test
    void aFunctionMayReferAheadUntilItIsCalled() {
        assertThat(define("f = function(x) x + k", "early = f(1)", "k = 2", "late = f(1)"))
                .singleElement()
                .asString()
                .startsWith("'k' is used by 'f' before it is defined, on line 3");
    }

    @Test
    void recursionIsFoundWithoutRunning() {
        assertThat(define("f = function(n) sapply(n, f)", "g = function(n) h(n)", "h = function(n) g(n)"))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("'f' calls itself"),
                        second -> assertThat(second).startsWith("'h' calls itself"));
    }

    @Test
    void aParameterNamedAfterAFunctionIsNoRecursion() {
        assertThat(define(
                        "at = function(g, x) g(x)",
                        "g = function(x) at(sqrt, x)",
                        "z = { f <- function(f) sapply(1, function(i) f(i)); f(g) }"))
                .isEmpty();
    }

    @Test
    void aVariableDoesNotHideAFunctionInACall() {
        assertThat(define("c = c(1, 2)", "sd = sd(c)", "beta = 2", "t = c(beta(beta, sd), sapply(c, sd))"))
                .isEmpty();
        assertThat(checker.dependencies(parse("sd(c)"))).isEqualTo(new Checker.Dependencies(Set.of("c"), Set.of("sd")));
    }

    @Test
    void constantsAreFollowedButNotPastAGuard() {
        assertThat(define("p = 6 / 5", "safe = if (p <= 1) rbinom(1, 1, p) else 0", "bad = rbinom(1, 1, p)"))
                .containsExactly("rbinom(): prob must be between 0 and 1, but is 1.2");
    }

    @Test
    void drawsAreSeenThroughFunctionsButNotThroughTheirResults() {
        assertThat(define(
                        "inner = function() { x <- rnorm(1); if (x < 0) x <- -x; x }",
                        "outer = function(n) replicate(n, inner())",
                        "same = function(a) a",
                        "y = same(outer(5))",
                        "shifted = function(a) { a; function(x) x + a }",
                        "fixed = shifted(inner())",
                        "alias = runif",
                        "boot = function(sample) sample(sample)"))
                .isEmpty();
        assertThat(List.of("outer(2)", "sapply(1:2, outer)", "alias(1)", "boot(y)", "sapply(1, 'rexp')"))
                .allMatch(text -> checker.draws(parse(text)));
        assertThat(List.of("mean(y)", "fixed(1)", "function() runif(1)", "same(1)"))
                .noneMatch(text -> checker.draws(parse(text)));
    }

    @Test
    void dependenciesPassThroughFunctionsAndStopAtVariables() {
        define("n = 3", "y = rnorm(n)", "f = function(m) prod(dnorm(y, m))");
        assertThat(checker.dependencies(parse("f(pi)")))
                .isEqualTo(new Checker.Dependencies(Set.of("f", "y"), Set.of("prod", "dnorm")));
    }

    @Test
    void trialVariablesStayInTheirScope() {
        Checker trial = checker.child();
        trial.declare("x", Shape.NUMBERS);
        assertThat(trial.checkNumbers(parse("x + 1"))).isEmpty();
        assertThat(checker.checkNumbers(parse("x + 1"))).hasSize(1);
        assertThat(trial.checkNumbers(parse("dnorm"))).hasSize(1);
    }

    @Test
    void allMistakesAreReportedInOrder() {
        assertThat(checker.check(parse("dnrom(a) + rexp(1, -1)")))
                .extracting(problem -> problem.at().column())
                .containsExactly(1, 7, 12);
    }
}

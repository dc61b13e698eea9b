package org.sampler.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sampler.random.RStream;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Parser;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Source;

/** Compares values, types and the stream's position with what R 4.2.2 gave. */
class AgreementTest {
    private static final List<Recorded> CASES = Recorded.read("cases.tsv");

    /** The inputs for which R goes on with NA, a list or a warning, and which are errors here. */
    private static final String DOCUMENTED_REFUSAL =
            ".*(out of range|logical index has|is NaN|must be zero or more|is empty|empty vector|no values|gives a list"
                    + "|each end of a:b|stands for 1:n|not TRUE or FALSE).*";

    @Test
    void everyCaseGivesWhatRGives() {
        assertThat(CASES.stream().flatMap(recorded -> recorded.difference().stream()))
                .isEmpty();
    }

    @Test
    void everyBuiltinHasACase() {
        Set<String> used = new HashSet<>();
        for (Recorded recorded : CASES) {
            used.addAll(new Checker()
                    .dependencies(Parser.parse(Source.of(recorded.text())))
                    .builtins());
        }
        assertThat(used).containsAll(Builtins.names());
    }

    @Test
    void theCheckerAcceptsEveryCaseAndForeseesEveryDraw() {
        double untouched = RStream.seeded(1).nextDouble();
        for (Recorded recorded : CASES) {
            Expr expr = Parser.parse(Source.of(recorded.text()));
            assertThat(new Checker().check(expr)).as(recorded.text()).isEmpty();
            if (Math.abs(recorded.nextUniform() - untouched) > 1e-12) {
                assertThat(new Checker().draws(expr)).as(recorded.text()).isTrue();
            }
        }
    }

    @Test
    void randomExpressionsGiveWhatRGivesOrAreRefused() {
        List<Recorded> random = Recorded.read("random.tsv");
        int agreed = 0;
        for (Recorded recorded : random) {
            try {
                assertThat(recorded.difference()).isEmpty();
                agreed++;
            } catch (ProblemException e) {
                if (!recorded.type().equals("error")) {
                    assertThat(e.getMessage()).as(recorded.text()).matches(DOCUMENTED_REFUSAL);
                }
            }
        }
        assertThat(agreed).isGreaterThan(random.size() * 4 / 5);
    }

    @Test
    void aWrongValueOrStreamIsNoticed() {
        Recorded right = CASES.stream()
                .filter(recorded -> recorded.text().equals("rexp(4)"))
                .findFirst()
                .orElseThrow();
        assertThat(new Recorded("rexp(4, 1.000001)", "double", right.values(), right.nextUniform()).difference())
                .isPresent();
        assertThat(new Recorded("head(rexp(5), 4)", "double", right.values(), right.nextUniform()).difference())
                .isPresent();
    }
}

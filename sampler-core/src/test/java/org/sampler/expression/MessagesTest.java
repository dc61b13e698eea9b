package org.sampler.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.sampler.random.RStream;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Parser;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Source;

/** errors.txt holds each mistake, with \n for a continued line, and under it when it is found and what is said. */
class MessagesTest {
    @Test
    void eachMistakeGetsItsMessage() {
        List<String> lines = Recorded.lines("errors.txt");
        assertThat(lines).isNotEmpty();
        for (int i = 0; i < lines.size(); i += 2) {
            assertThat("    " + outcome(lines.get(i))).as(lines.get(i)).isEqualTo(lines.get(i + 1));
        }
    }

    static String outcome(String text) {
        Checker checker = new Checker();
        checker.declare("y", Shape.NUMBERS);
        checker.declare("observed", Shape.NUMBERS);
        checker.declare(
                "s",
                Shape.fields(new TreeMap<>(Map.of(
                        "parameter",
                        Shape.NUMBERS,
                        "upper",
                        Shape.FUNCTION,
                        "all",
                        Shape.columns(List.of("parameter"))))));
        Environment names = new Environment();
        names.define("y", Vector.of(1, 2, 3));
        String stage = "parse";
        try {
            Expr expr = Parser.parse(Source.of(text.replace("\\n", "\n")));
            stage = "check";
            List<Problem> problems = checker.check(expr);
            if (!problems.isEmpty()) {
                throw new ProblemException(problems);
            }
            stage = "run";
            return "gives "
                    + new Evaluator(RStream.seeded(1)).vector(expr, names).describe();
        } catch (ProblemException e) {
            return stage + " " + e.getMessage().replace("expression:", "").replace("\n", " | ");
        }
    }
}

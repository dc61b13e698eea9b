package org.sampler.report.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sampler.expression.Vector;
import org.sampler.report.experiment.Typed;
import org.sampler.syntax.Parser;
import org.sampler.syntax.Problem;
import org.sampler.syntax.Source;

class RunnerTest {
    @TempDir
    Path folder;

    private Run run(String text, int threads) {
        return new Runner(threads, line -> {}).run(Typed.read(folder, text));
    }

    private static double[] numbers(Run run, String expression) {
        return ((Vector) run.evaluate(Parser.parse(Source.of(expression)))).toArray();
    }

    @Test
    void seedingAgainRestartsTheStreamAndWarns() {
        Run run = run("seed = 5\nlet.a = runif(2)\nseed.again = 2 + 3\nlet.b = runif(2)", 1);
        assertThat(numbers(run, "a")).isEqualTo(numbers(run, "b"));
        assertThat(run.warnings())
                .singleElement()
                .extracting(Problem::render)
                .asString()
                .contains(":3:", "line 1", "couples");
    }

    @Test
    void fastStepsDifferFromEachOtherButNotBetweenThreadCounts() {
        String step = "S.method = rejection\nS.draw.u = runif(1)\nS.given = u < 0.1\nS.samples = 30000\n";
        String text = "generator = fast\nseed = 1\n" + step.replace("S", "a") + step.replace("S", "b");
        Run run = run(text, 1);
        assertThat(numbers(run, "a$u")).isNotEqualTo(numbers(run, "b$u"));
        assertThat(numbers(run, "b$u")).isEqualTo(numbers(run(text, 3), "b$u"));
    }

    @Test
    void readingADrawThatIsAVectorSaysWhyItWasNotKept() {
        String text = "seed = 1\ns.method = rejection\ns.draw.d = rnorm(5)\ns.samples = 2\nlet.m = mean(s$d)";
        assertThatThrownBy(() -> run(text, 1)).hasMessageContainingAll(":5:", "only single numbers are kept");
    }

    @Test
    void exportedDrawsReadBackExactly() {
        Run run = run("seed = 1\ns.method = rejection\ns.draw.z = rnorm(1)\ns.samples = 50\ns.export = TRUE", 1);
        Typed.save(folder, "s.csv", Exports.csv(run).get("s.csv"));
        assertThat(numbers(run("data.d = s.csv", 1), "d$z")).isEqualTo(numbers(run, "s$z"));
    }

    @Test
    void onlyTheDataThatIsUsedIsPublished() {
        Typed.save(folder, "d.csv", "student;id;mark\nAda;4711;1,5\n");
        assertThat(Exports.data(Typed.read(folder, "data.d = d.csv\nlet.m = d$mark")))
                .isEqualTo(Map.of("d.csv", "mark\n1.5\n"));
    }
}

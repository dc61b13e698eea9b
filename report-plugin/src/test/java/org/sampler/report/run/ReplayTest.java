package org.sampler.report.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.random.SampleKind;
import org.sampler.report.experiment.Typed;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Parser;
import org.sampler.syntax.Source;

class ReplayTest {
    private static final String STEP = "s.method = rejection¶s.draw.u = runif(1)¶s.given = u < 0.3¶s.keep = all¶";

    @TempDir
    Path folder;

    /** Each row gives the statements, the value wanted, a vector, and how long a replay should leave that vector. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "let.x = rnorm(500) | head(x) | x | 6",
                "let.x = sqrt(2 * runif(500) + 1) | round(x[c(2, 9)], 3) | x | 9",
                "let.k = 500¶let.x = rgamma(shape = 1:2, n = k)¶let.y = -x | head(y, 3) | x | 3",
                "let.x = sample(1000, 500) | x[1] | x | 1",
                "let.x = replicate(500, mean(rexp(3))) | x[1:2] | x | 2",
                "let.x = runif(500) | c(head(x), mean(x)) | x | 500",
                "let.x = runif(500) | head(x, -490) | x | 500",
                "let.x = runif(500) | head(sort(x)) | x | 500",
                "let.x = runif(500) | x[TRUE] | x | 500",
                "let.x = runif(500) - runif(500) | head(x) | x | 500",
                "let.x = rnorm(500, runif(500)) | head(x) | x | 500",
                "let.x = runif(500)¶let.y = x / sum(x) | head(y) | x | 500",
                "let.x = runif(500)¶let.y = runif(500) | c(x[1], y[1]) | x | 500",
                "let.f = function() mean(y)¶let.x = runif(500)¶let.y = 2 * x | c(y[1], f()) | x | 500",
                "let.head = function(v) rev(v)[1]¶let.x = runif(500) | head(x) | x | 500",
                STEP + "s.samples = 500 | head(s$u, 4) | s$u | 4",
                STEP + "s.samples = 500 | head(s$all$u, 4) | s$all$u | 4",
                STEP + "s.samples = 500 | s$n.proposals[1] | s$u | 500",
                "let.m = 400 + rbinom(1, 100, 1)¶" + STEP + "s.samples = m | s$u[2] | s$u | 2",
                "let.a = runif(1)¶seed.b = 3¶let.z = runif(4)¶let.x = runif(500, a) | x[1:2] | x | 2",
            })
    void aReplayGivesTheFullRunsValueAndDrawsNoMoreThanItNeeds(
            String statements, String wanted, String vector, int length) {
        String text = statements.replace('¶', '\n');
        Expr expression = Parser.parse(Source.of(wanted));
        Replay.Pass pass =
                new Replay(Typed.read(folder, "seed = 1\n" + text), seed -> seed == 0).passFor(List.of(expression));
        Environment replayed = pass.run(written -> 77, SampleKind.REJECTION);
        Environment full = new Runner(1, line -> {})
                .run(Typed.read(folder, "seed = 77\n" + text))
                .environment();

        Evaluator evaluator = new Evaluator(null);
        assertThat(evaluator.vector(expression, replayed).toArray())
                .isEqualTo(evaluator.vector(expression, full).toArray());
        assertThat(evaluator.vector(Parser.parse(Source.of(vector)), replayed).length())
                .isEqualTo(length);
    }
}

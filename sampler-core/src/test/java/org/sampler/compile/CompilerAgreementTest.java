package org.sampler.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sampler.model.Given.expr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sampler.compile.TrialCompiler.Fidelity;
import org.sampler.expression.Environment;
import org.sampler.model.Given;
import org.sampler.random.RStream;
import org.sampler.rejection.Batch;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.rejection.Randomness;
import org.sampler.rejection.Table;
import org.sampler.rejection.Tally;
import org.sampler.rejection.Trial;
import org.sampler.rejection.TrialLoop;
import org.sampler.syntax.ProblemException;

/** Generated code gives the interpreter's bits, its errors at the same places, and leaves the stream where it does. */
class CompilerAgreementTest {
    private static final int PROGRAMS = 2000;
    private static final String ERROR = "error at ";

    private final Environment names = Given.names();
    private final List<String> differences = new ArrayList<>();
    private int compared;
    private int errors;

    @Test
    void onRandomFormulas() {
        RandomPrograms programs = new RandomPrograms(1, false);
        for (int i = 0; i < PROGRAMS; i++) {
            String text = programs.fill("S", 1 + i % 4);
            FormulaCompiler compiler = new FormulaCompiler(expr(text));
            compare(
                    text,
                    () -> values(compiler.interpretedFunction(names)),
                    () -> values(compiler.generatedFunction(names)));
        }
        assertAgreement();
    }

    @Test
    void onRandomTrials() {
        RandomPrograms programs = new RandomPrograms(2, true);
        for (int i = 0; i < PROGRAMS; i++) {
            String second = programs.fill(i % 3 == 0 ? "V" : "S", 1 + i % 3);
            String given = programs.fill(i % 2 == 0 ? "B" : "sum(z) > S", i % 3);
            String then = programs.fill("S + z[1]", 1);
            Model model = new Model(
                    List.of(new Model.Draw("x", expr("rnorm(1)")), new Model.Draw("z", expr(second))),
                    expr(given),
                    List.of(new Model.Draw("w", expr(then))));
            TrialCompiler compiler = new TrialCompiler(model);
            Plan plan = Plan.proposals(12).withBatch(Batch.of(i % 5 == 0 ? 5 : 1));
            compare(
                    second + " GIVEN " + given + " THEN " + then,
                    () -> run(compiler.interpreted(names), plan),
                    () -> run(compiler.generated(names, Fidelity.DRAWS), plan));
        }
        assertAgreement();
    }

    /** R gives these draws as doubles, which have a negative zero and an infinite quotient. */
    @Test
    void onTheTypeOfNegativeBinomialsGivenByTheirMean() {
        FormulaCompiler compiler = new FormulaCompiler(expr("1L %/% -rnbinom(1, 3, mu = 1e-9)"));
        assertThat(compiler.sampler(names).sample(RStream.seeded(1))).isEqualTo(Double.NEGATIVE_INFINITY);
    }

    private void compare(String text, Supplier<String> interpreted, Supplier<String> generated) {
        String expected = outcome(interpreted);
        String actual;
        try {
            actual = outcome(generated);
        } catch (Unsupported e) {
            return;
        } catch (RuntimeException | VerifyError e) {
            actual = e.toString();
        }
        compared++;
        errors += expected.contains(ERROR) ? 1 : 0;
        if (!actual.equals(expected)) {
            differences.add(text + "\n  interpreted: " + expected + "\n  generated:   " + actual + "\n");
        }
    }

    private void assertAgreement() {
        assertThat(differences).isEmpty();
        assertThat(compared).isGreaterThan(PROGRAMS * 4 / 5);
        assertThat(errors).isBetween(compared / 50, compared / 2);
    }

    private static String outcome(Supplier<String> computation) {
        try {
            return computation.get();
        } catch (ProblemException e) {
            return ERROR + e.getMessage();
        }
    }

    private static String values(DoubleUnaryOperator function) {
        return Arrays.stream(new double[] {-1.5, 0, 0.3, 2})
                .mapToObj(x -> outcome(() -> Double.toHexString(function.applyAsDouble(x))))
                .toList()
                .toString();
    }

    private static String run(Supplier<? extends Trial> trials, Plan plan) {
        RStream stream = RStream.seeded(1);
        Tally tally = new TrialLoop(trials, 3, TrialLoop.ALL).run(plan, Randomness.of(stream), Progress.NONE);
        return describe(tally.kept()) + " of " + describe(tally.recorded()) + ", then " + stream.nextLong();
    }

    private static List<String> describe(Table table) {
        List<String> columns = new ArrayList<>();
        for (int i = 0; i < table.width(); i++) {
            columns.add(
                    table.holdsSingleNumbers(i)
                            ? table.isLogical(i) + " " + Arrays.hashCode(table.column(i))
                            : "vectors");
        }
        return columns;
    }
}

package org.sampler.model;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sampler.expression.Environment;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.syntax.ProblemException;

/** Invalid targets are refused with their cause, however few draws are asked for. */
class HullRefusalsTest {
    static Stream<Arguments> acceptance() {
        return Given.rows("/acceptance/ars/refusals.tsv").stream()
                .flatMap(row -> withEachHull(Target.Scale.LOG_DENSITY, row));
    }

    static Stream<Arguments> others() {
        return Given.rows("refusals.tsv").stream().flatMap(row -> withEachHull(Target.Scale.valueOf(row.get(0)), row));
    }

    private static Stream<Arguments> withEachHull(Target.Scale scale, List<String> row) {
        Target target = Given.target(scale, row.get(1), row.get(2), row.get(3));
        String cause = row.get(4).replaceFirst(":.*| on the stated support", "");
        return Stream.of(HullKind.values())
                .map(hull -> argumentSet(hull + " " + row.subList(1, 4), target, hull, cause));
    }

    @ParameterizedTest
    @MethodSource("acceptance")
    void arsRefusesOnEverySeed(Target target, HullKind hull, String cause) {
        Step step = Step.of(new ArsSpec(Given.STEP, target, null, hull));
        Environment names = new Environment();
        for (int seed = 1; seed <= 100; seed++) {
            var stream = Given.r(seed);
            assertThatThrownBy(() -> step.prepare(names).run(Plan.samples(1), stream, Progress.NONE))
                    .isInstanceOf(ProblemException.class)
                    .hasMessageContaining(cause);
        }
    }

    @ParameterizedTest
    @MethodSource("others")
    void arsRefusesBeforeItDraws(Target target, HullKind hull, String cause) {
        assertRefused(new ArsSpec(Given.STEP, target, null, hull), cause);
    }

    @ParameterizedTest
    @MethodSource({"acceptance", "others"})
    void aFixedEnvelopeRefusesLikewise(Target target, HullKind hull, String cause) {
        double from = Math.max(target.lower(), Math.min(target.upper() - 4, -2));
        double to = Math.min(target.upper(), from + 4);
        double[] points = DoubleStream.of(0.2, 0.4, 0.6, 0.9)
                .map(share -> from + share * (to - from))
                .toArray();
        assertRefused(new EnvelopeSpec(Given.STEP, target, new Points(points, Given.STEP), hull), cause);
    }

    @Test
    void aForgottenSumIsBlamedOnTheExpression() {
        Target target = Given.target(Target.Scale.LOG_DENSITY, "dnorm(y, x, log = TRUE)", "0", "Inf");
        assertRefused(new ArsSpec(Given.STEP, target, null, HullKind.TANGENTS), "one number");
    }

    private static void assertRefused(StepSpec spec, String cause) {
        assertThatThrownBy(() -> Given.prepared(spec))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(cause);
    }
}

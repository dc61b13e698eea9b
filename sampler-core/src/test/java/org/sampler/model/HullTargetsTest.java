package org.sampler.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;
import static org.sampler.envelope.Fit.assertFits;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sampler.envelope.Fit;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.rejection.Randomness;

/** ARS on hard but valid targets, given nothing but an expression and its bounds. */
class HullTargetsTest {
    static Stream<Arguments> acceptance() {
        return Given.rows("/acceptance/ars/targets.tsv").stream()
                .flatMap(row -> withEachHull(Target.Scale.LOG_DENSITY, row, row.subList(4, 11)));
    }

    /** See record.R. */
    static Stream<Arguments> recorded() {
        return Given.rows("targets.tsv").stream()
                .flatMap(row -> withEachHull(Target.Scale.valueOf(row.get(0)), row, row.subList(6, 13)));
    }

    private static Stream<Arguments> withEachHull(Target.Scale scale, List<String> row, List<String> quantiles) {
        Target target = Given.target(scale, row.get(1), row.get(2), row.get(3));
        return Stream.of(HullKind.values())
                .map(hull -> argumentSet(
                        hull + " " + row.subList(1, 4),
                        new ArsSpec(Given.STEP, target, null, hull),
                        quantiles.stream().mapToDouble(Double::parseDouble).toArray()));
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void aRunPastTheWarmUpFits(ArsSpec spec, double[] quantiles) {
        assertFits(draws(Given.prepared(spec), 50_000, Given.fast(1)), quantiles, "fast");
    }

    @ParameterizedTest
    @MethodSource("acceptance")
    void aLongRunFitsOnBothGenerators(ArsSpec spec, double[] quantiles) {
        PreparedStep step = Given.prepared(spec);
        assertFits(draws(step, 400_000, Given.r(1)), quantiles, "r");
        assertFits(draws(step, 400_000, Given.fast(1)), quantiles, "fast");
    }

    /** Each run starts from a new hull, where a wrong acceptance test does the most harm. */
    @ParameterizedTest
    @MethodSource({"acceptance", "recorded"})
    void theFirstDrawsOfFreshSamplersFit(ArsSpec spec, double[] quantiles) {
        PreparedStep step = Given.prepared(spec);
        Randomness stream = Given.r(2);
        assertFits(
                DoubleStream.generate(() -> draws(step, 1, stream)[0])
                        .limit(4000)
                        .toArray(),
                quantiles,
                "fresh");
    }

    @Test
    void chordsStandInWhereNoDerivativeCanBeTaken() {
        Target target = Given.target(Target.Scale.DENSITY, "integrate(function(t) 2 + 0 * t, 0, x)$value", "0", "1");
        HullResult result = (HullResult)
                Given.run(new ArsSpec(Given.STEP, target, null, HullKind.TANGENTS), Plan.samples(20_000), Given.r(1));
        assertThat(result.kind()).isEqualTo(HullKind.CHORDS);
        assertFits(result.x(), Arrays.stream(Fit.LEVELS).map(Math::sqrt).toArray(), "triangle");
    }

    @Test
    void fastGivesTheSameDrawsOnAnyNumberOfThreads() {
        Target target = Given.target(Target.Scale.LOG_DENSITY, "-sum(huber(y - x))", "-Inf", "Inf");
        PreparedStep step = Given.prepared(new ArsSpec(Given.STEP, target, null, HullKind.TANGENTS));
        assertThat(draws(step, 300_000, Randomness.blocks(1, 0, 5)))
                .isEqualTo(draws(step, 300_000, Randomness.blocks(1, 0, 1)));
    }

    private static double[] draws(PreparedStep step, int count, Randomness randomness) {
        return ((HullResult) step.run(Plan.samples(count), randomness, Progress.NONE)).x();
    }
}

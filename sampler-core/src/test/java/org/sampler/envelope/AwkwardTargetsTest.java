package org.sampler.envelope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.pow;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sampler.random.FastStream;

class AwkwardTargetsTest {
    /** A shape moved, stretched and perhaps mirrored, and stated in one of the ways a user might. */
    private record Placed(Target target, double location, double scale) {
        static Placed of(Shape shape, int variant, RandomGenerator random) {
            double scale = (random.nextBoolean() ? 1 : -1) * pow(10, random.nextDouble(-9, 9));
            double location = scale * random.nextGaussian() * pow(10, random.nextDouble(-1, 8));
            boolean hidesSupport = (variant & 2) != 0;
            boolean viaDensity = (variant & 4) != 0;
            double constant = viaDensity ? exp(random.nextDouble(-300, 300)) : pow(10, random.nextDouble(0, 11));
            Target target = Target.of(x -> {
                double z = (x - location) / scale;
                double value = hidesSupport && !(z > shape.lower && z < shape.upper)
                        ? Double.NEGATIVE_INFINITY
                        : shape.logDensity.applyAsDouble(z);
                return viaDensity ? log(constant * exp(value)) : constant + value;
            });
            if ((variant & 1) != 0) {
                target = target.withSlope(x -> shape.slope.applyAsDouble((x - location) / scale) / scale);
            }
            double one = location + scale * shape.lower;
            double other = location + scale * shape.upper;
            target = hidesSupport ? target : target.on(Math.min(one, other), Math.max(one, other));
            // Among zeros and overflows, a far and narrow target cannot be found without a hint.
            boolean blind = !Double.isFinite(target.logDensity(0)) && Math.abs(location / scale) > 30;
            return new Placed(blind ? target.withHints(location + scale / 2) : target, location, scale);
        }

        double place(double z) {
            return location + scale * z;
        }

        double[] standardise(double[] draws) {
            return Arrays.stream(draws).map(x -> (x - location) / scale).toArray();
        }
    }

    @ParameterizedTest
    @EnumSource
    void isSampledAtAnyLocationAndScaleFromAnyStart(Shape shape) {
        double[] quantiles = shape.quantiles();
        RandomGenerator random = FastStream.seeded(shape.name().hashCode());
        for (int variant = 0; variant < 16; variant++) {
            Placed placed = Placed.of(shape, variant, random);
            double[] points = DoubleStream.generate(() -> random.nextGaussian() * pow(10, random.nextDouble(-3, 3)))
                    .limit(variant < 8 ? 0 : 4)
                    .map(placed::place)
                    .filter(placed.target()::surrounds)
                    .toArray();
            HullSampler sampler = HullSampler.adaptive(placed.target(), points);
            double[] draws = sampler.samples(random, variant % 5 == 0 ? 40_000 : 4000);
            Fit.assertFits(placed.standardise(draws), quantiles, "variant " + variant);
            assertThat(sampler.counts().proposals()).isLessThan(draws.length + draws.length / 10);
        }
    }

    @ParameterizedTest
    @EnumSource
    void givesExactSingleDrawsFromAPoorGuess(Shape shape) {
        double[] quantiles = shape.quantiles();
        RandomGenerator random = FastStream.seeded(shape.name().hashCode());
        for (int variant = 0; variant < 4; variant++) {
            Placed placed = Placed.of(shape, variant, random);
            double spread = quantiles[4] - quantiles[2];
            double guess = placed.place(quantiles[3] + spread * random.nextGaussian());
            double scale = Math.abs(placed.scale()) * spread * pow(10, random.nextDouble(-1, 0.5));
            double[] draws = DoubleStream.generate(() -> SingleDraw.sample(placed.target(), guess, scale, random))
                    .limit(2000)
                    .toArray();
            Fit.assertFits(placed.standardise(draws), quantiles, "variant " + variant);
        }
    }

    @Test
    void everyHullOfARandomConcaveFunctionBoundsIt() {
        RandomGenerator random = FastStream.seeded(1992);
        for (int trial = 0; trial < 400; trial++) {
            double scale = pow(10, random.nextDouble(-12, 12));
            double shift = scale * random.nextGaussian() * pow(10, random.nextDouble(0, 6));
            double constant = random.nextGaussian() * pow(10, random.nextDouble(0, 6));
            double[] kinks = random.doubles(1 + random.nextInt(5), -3, 3).toArray();
            double curvature = random.nextBoolean() ? 0 : pow(10, random.nextDouble(-14, 1));
            double wall = random.nextBoolean() ? 0 : random.nextDouble(-4, 4);
            DoubleUnaryOperator standard = z -> -curvature * z * z
                    - exp(wall * z)
                    - Arrays.stream(kinks).map(kink -> Math.abs(z - kink)).sum();
            DoubleUnaryOperator slope = z -> -2 * curvature * z
                    - wall * exp(wall * z)
                    - Arrays.stream(kinks).map(kink -> Math.signum(z - kink)).sum();
            Target chords = Target.of(x -> constant + standard.applyAsDouble((x - shift) / scale));
            Target target =
                    trial % 2 == 0 ? chords : chords.withSlope(x -> slope.applyAsDouble((x - shift) / scale) / scale);

            HullSampler sampler = HullSampler.adaptive(target);
            sampler.samples(random, 300);
            for (int stage = 0; stage < sampler.history().stages(); stage++) {
                Hull hull = sampler.history().hull(stage);
                for (int i = 0; i < 20; i++) {
                    double x = shift + scale * 5 * random.nextGaussian();
                    double value = target.logDensity(x);
                    double rounding = 1e-13 * (1 + Math.abs(value) + Math.abs(constant));
                    assertThat(value).isBetween(hull.squeeze(x) - rounding, hull.upper(x) + rounding);
                }
            }
        }
    }

    @Test
    void aDensityThatUnderflowsIsFoundAtARoundNumberOrAHint() {
        assertThat(firstDraw(Target.of(x -> log(exp(-(x - 123456) * (x - 123456) / 2)))))
                .isBetween(123450.0, 123462.0);
        assertThat(firstDraw(Target.of(x -> log(exp(-pow(x - 987654321, 2)))).withHints(987654321)))
                .isBetween(987654315.0, 987654327.0);
    }

    @Test
    void aLoneNaNAndAFlickeringTailAreNoFaults() {
        Target sinc = Target.of(x -> log(StrictMath.sin(x) / x)).on(-3, 3);
        assertThat(HullSampler.adaptive(sinc, -1, 0, 1).hull().from()).isEqualTo(-3);
        assertThat(firstDraw(Target.of(x -> log(StrictMath.tanh(x + 0.1) - StrictMath.tanh(x)))))
                .isBetween(-8.0, 8.0);
    }

    @Test
    void aLowLogLikelihoodIsNotTakenForUnderflow() {
        Hull hull =
                HullSampler.adaptive(Target.of(x -> -743 - x * x / 2), -1, 0, 1).hull();
        assertThat(hull.upper(0) - hull.squeeze(0)).isLessThan(1e-9);
    }

    @Test
    void theLargestDoublesMayStandInForInfinity() {
        Target target = Shape.NORMAL.chords().on(-Double.MAX_VALUE, Double.MAX_VALUE);
        double[] draws = HullSampler.adaptive(target).samples(FastStream.seeded(1), 40_000);
        Fit.assertFits(draws, Shape.NORMAL.quantiles(), "normal");
    }

    private static double firstDraw(Target target) {
        return HullSampler.adaptive(target).sample(FastStream.seeded(1));
    }
}

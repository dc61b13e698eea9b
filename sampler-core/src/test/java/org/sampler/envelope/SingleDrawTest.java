package org.sampler.envelope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sampler.math.Elementary;
import org.sampler.random.FastStream;

class SingleDrawTest {
    private final RandomGenerator random = FastStream.seeded(1);

    @Test
    void aFreshStandardNormalTakesFewerThanThreeEvaluations() {
        int[] calls = {0};
        Target normal = Target.of(x -> {
                    calls[0]++;
                    return -x * x / 2;
                })
                .withSlope(x -> -x);
        double[] draws = DoubleStream.generate(() -> SingleDraw.sample(normal, random))
                .limit(400_000)
                .toArray();
        assertThat(calls[0]).isLessThan(3 * draws.length);
        Fit.assertFits(draws, Shape.NORMAL.quantiles(), "normal");
    }

    @Test
    void aHopelessGuessCostsOnlyTime() {
        for (double[] start : new double[][] {{1e12, 1}, {0, 1e-15}, {3, 1e100}, {-5, 1}}) {
            double[] draws = DoubleStream.generate(
                            () -> SingleDraw.sample(Shape.HALF_NORMAL.chords(), start[0], start[1], random))
                    .limit(2000)
                    .toArray();
            Fit.assertFits(draws, Shape.HALF_NORMAL.quantiles(), "half normal");
        }
    }

    @Test
    void faultsThatShowAreRefused() {
        assertThatThrownBy(() -> SingleDraw.sample(Target.of(x -> x), random)).hasMessageContaining("improper");
        assertThatThrownBy(() -> SingleDraw.sample(Shape.NORMAL.chords().withSlope(x -> x), random))
                .hasMessageContaining("derivative is wrong");
        assertThatIllegalArgumentException().isThrownBy(() -> SingleDraw.sample(Shape.NORMAL.chords(), 0, 0, random));
    }

    @Test
    void theGibbsExampleInTheManualAgreesWithQuadrature(@TempDir Path folder) throws Exception {
        String manual = Files.readString(Path.of("../docs/ars.md"));
        int start = manual.indexOf("```java") + "```java".length();
        Path source = Files.writeString(
                folder.resolve("DoseResponse.java"), manual.substring(start, manual.indexOf("```", start)));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", "target/classes", source.toString()))
                .isZero();

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Class<?> example = loader.loadClass("DoseResponse");
            double[] means = (double[]) example.getMethod("posteriorMeans", int.class, RandomGenerator.class)
                    .invoke(null, 20_000, random);
            // Both standard deviations are under 0.4, so 0.015 is about five standard errors.
            assertThat(means)
                    .containsExactly(
                            meansOnAGrid(example.getMethod("logPosterior", double.class, double.class)), within(0.015));
        }
    }

    private static double[] meansOnAGrid(Method logPosterior) throws ReflectiveOperationException {
        double mass = 0;
        double[] moments = {0, 0};
        for (double intercept = -4; intercept < 4; intercept += 0.125) {
            for (double slope = -2; slope < 6; slope += 0.125) {
                double weight = Elementary.exp((double) logPosterior.invoke(null, intercept, slope));
                mass += weight;
                moments[0] += weight * intercept;
                moments[1] += weight * slope;
            }
        }
        return new double[] {moments[0] / mass, moments[1] / mass};
    }
}

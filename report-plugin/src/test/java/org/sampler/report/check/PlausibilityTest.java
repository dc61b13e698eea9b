package org.sampler.report.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sampler.expression.Environment;
import org.sampler.random.FastStream;
import org.sampler.report.experiment.Check;
import org.sampler.report.experiment.Typed;

class PlausibilityTest {
    private static final int PUBLICATIONS = 2000;

    @TempDir
    Path folder;

    private final RandomGenerator random = FastStream.seeded(1963);

    @Test
    void raisesFalseAlarmsAtMostOnceInAHundred() {
        // The count is Binomial(2000, 0.01), which leaves this range for fewer than one seed in 10,000.
        assertThat(alarms(0, PUBLICATIONS)).isBetween(4L, 40L);
    }

    @Test
    void rejectsAModelThatIsFiveErrorsOff() {
        assertThat(alarms(5, 200)).isGreaterThan(180);
    }

    /** Three numbers that depend on each other: one normal, one skewed, one coarse. */
    private double[] run(double bias) {
        double z = random.nextGaussian() + bias;
        return new double[] {z, z * z + random.nextExponential(), Math.rint(z + random.nextGaussian())};
    }

    private long alarms(double bias, int publications) {
        return IntStream.range(0, publications)
                .mapToObj(i -> {
                    double[] published = run(bias);
                    String printed =
                            String.format(Locale.ROOT, "%.3f %.2f %.0f", published[0], published[1], published[2]);
                    Check check = Typed.read(folder, "check.a.value = 1:3\ncheck.a.published = " + printed)
                            .checks()
                            .get(0);
                    double[][] runs = Stream.generate(() -> run(0)).limit(199).toArray(double[][]::new);
                    return Plausibility.judge(check, new Sides(check, new Environment()), runs)
                            .verdict();
                })
                .filter(Verdict.MISMATCH::equals)
                .count();
    }
}

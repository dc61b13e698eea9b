package org.sampler.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sampler.report.figure.chart.Span;

class CurveTest {
    private static Curve curve(DoubleUnaryOperator function, double from, double to) {
        return Curve.of(function, Span.of(from, to), false);
    }

    @Test
    void aStepRisesWithinAMillionthOfTheWidth() {
        Curve step = curve(x -> x < 0.3337 ? 1 : 2, 0, 1);
        int after = IntStream.range(0, step.y().length)
                .filter(i -> step.y()[i] == 2)
                .findFirst()
                .orElseThrow();
        assertThat(step.x()[after - 1]).isCloseTo(0.3337, within(1e-6));
        assertThat(step.x()[after]).isCloseTo(0.3337, within(1e-6));
    }

    @Test
    void aPoleIsNeitherFollowedNorCrossed() {
        Curve hyperbola = curve(x -> 1 / x, -1, 1.01);
        assertThat(hyperbola.heights().high()).isBetween(10.0, 100.0);
        assertThat(hyperbola.heights().low()).isBetween(-100.0, -10.0);
        for (int i = 1; i < hyperbola.y().length; i++) {
            assertThat(hyperbola.y()[i - 1] < 0 && hyperbola.y()[i] > 0).isFalse();
        }
    }

    @Test
    void aNarrowPeakIsNotTakenForAPole() {
        Curve peak = curve(x -> StrictMath.exp(-1e5 * (x - 0.1013) * (x - 0.1013)), -1, 1);
        assertThat(peak.heights().high()).isCloseTo(1, within(1e-6));
        assertThat(Span.of(peak.y()).high()).isCloseTo(1, within(0.01));
    }

    @Test
    void aCurveRunsUpToTheEdgeOfItsDomain() {
        Curve root = curve(x -> Math.sqrt(x - 0.0011), -1, 1);
        assertThat(Span.of(root.y()).low()).isLessThan(1e-3);
        assertThat(root.y()[0]).isNaN();
    }

    @Test
    void aLogDensityRunsOffThePanelWhereItsSupportEnds() {
        assertThat(curve(x -> 0.3 * StrictMath.log(1 - x), 0, 1).y()).endsWith(Double.NEGATIVE_INFINITY);
    }

    @Test
    void noiseCostsABoundedNumberOfPoints() {
        assertThat(curve(x -> StrictMath.sin(1e12 * x), 0, 1).x().length).isLessThan(25_000);
    }
}

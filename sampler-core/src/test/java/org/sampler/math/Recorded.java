package org.sampler.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The tables that {@code record.R} wrote. */
public final class Recorded {
    private Recorded() {}

    /** Checks every row, and reports all that fail together. */
    public static void checkRows(String resource, Consumer<String[]> check) {
        List<String> rows = lines(resource);
        assertThat(rows).isNotEmpty().allSatisfy(row -> check.accept(row.split("\t", -1)));
    }

    public static double[] numbers(String words) {
        return Stream.of(words.replace("Inf", "Infinity").split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    /** Infinities and NaN must be the same, and the rest within a relative tolerance. */
    public static void assertClose(double actual, double expected, double tolerance) {
        if (Double.isFinite(expected)) {
            assertThat(actual).isCloseTo(expected, within(tolerance * Math.abs(expected) + Double.MIN_NORMAL));
        } else {
            assertThat(Double.valueOf(actual)).isEqualTo(Double.valueOf(expected));
        }
    }

    private static List<String> lines(String resource) {
        try (InputStream in = Recorded.class.getResourceAsStream("/org/sampler/" + resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

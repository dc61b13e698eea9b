package org.sampler.report.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sampler.syntax.Position;

class PrintedNumberTest {
    @ParameterizedTest
    @CsvSource({
        "0.552, 0.55249, 0.552",
        "0.552, 0.55251, 0.553",
        "0.552, 0.5525, 0.552",
        "0.553, 0.5525, 0.553",
        "0.50, 0.506, 0.51",
        "0.000, -0.0004, 0.000",
        "4e-04, 0.00044, 4e-04",
        "1e-03, 0.0006, 6e-04",
        "3.30e-08, 3.31e-08, 3.31e-08",
        "6.02e+23, 6.0221e23, 6.02e+23",
        "101, 101.00001, 101",
        "101, 101.2, 101.2",
        "0, 1e-9, 1e-09",
        "1e+05, 100400, 100400",
        "123456789, 123456788, 123456788",
        "TRUE, 1, TRUE",
        "-Inf, -Infinity, -Inf",
    })
    void agreesWithExactlyTheValuesThatPrintAsIt(String published, double computed, String printed) {
        PrintedNumber number = parse(published);
        assertThat(number.print(computed)).isEqualTo(printed);
        assertThat(number.agrees(computed)).isEqualTo(printed.equals(published));
    }

    @Test
    void nanNeverAgrees() {
        assertThat(parse("NaN").agrees(Double.NaN)).isFalse();
        assertThat(parse("0").agrees(Double.NaN)).isFalse();
    }

    private static PrintedNumber parse(String text) {
        return PrintedNumber.parse(text, new Position("e", 1, 1)).orElseThrow();
    }
}

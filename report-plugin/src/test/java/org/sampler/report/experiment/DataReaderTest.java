package org.sampler.report.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sampler.syntax.Type;

class DataReaderTest {
    @TempDir
    Path folder;

    private Statement.Data read(String csv) {
        Typed.save(folder, "d.csv", csv.replace("¶", "\n"));
        return (Statement.Data) Typed.read(folder, "data.d = d.csv\nlet.m = mean(d$heart.rate)")
                .statements()
                .get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "heart rate¶1.5¶-20¶",
                "\uFEFFname,heart rate\r¶\"Lee, A\", 1.5\r¶,\r¶B,\u221220\u00a0\r¶\r¶",
                "\"\",\"heart.rate\"¶\"1\",1.5¶\"2\",-2e1",
                "name;heart rate;¶A;1,5;¶NA;-20;",
                "¶name\theart rate¶A\t1.5¶\t-20",
            })
    void readsTheSameNumbersHoweverTheyWereSaved(String csv) {
        assertThat(read(csv).columns().get("heart.rate").toArray()).containsExactly(1.5, -20);
    }

    @Test
    void logicalColumnsStayLogicalSoThatTheyCanIndex() {
        assertThat(read("heart rate¶TRUE¶F").columns().get("heart.rate").type()).isEqualTo(Type.LOGICAL);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a,heart rate¶1,2¶3,NA | 3 | missing value",
                "a,heart rate¶1,2¶¶3 | 4 | missing value",
                "heart rate¶12% | 2 | '12%'",
                "heart rate¶1,5 | 2 | decimals need a point",
                "Survey,¶a,heart rate¶1,2 | 2 | title",
                "a,heart rate¶x,\"1,234\" | 2 | thousands",
                "a;heart rate¶x;1.234 | 2 | thousands",
                "a,heart rate¶x,1¶Total,1 | 3 | total",
                "1,2¶3,4 | 1 | add a header",
                "heart rate,heart.rate¶1,2 | 1 | two columns",
                "heart rate¶1¶\"2 | 3 | quotation mark",
                "heart rate | 1 | no data",
            })
    void refusesWhatItWouldHaveToGuess(String csv, int line, String cause) {
        assertThatThrownBy(() -> read(csv))
                .hasMessageContaining("d.csv:" + line + ":")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../secret.csv", "link.csv"})
    void readsNothingOutsideTheFolder(String name) throws IOException {
        Path secret = Typed.save(folder, "secret.csv", "a\n1");
        Path course = Files.createDirectory(folder.resolve("course"));
        Files.createSymbolicLink(course.resolve("link.csv"), secret);
        assertThatThrownBy(() -> Typed.read(course, "data.d = " + name))
                .hasMessageContaining("outside the experiments folder");
    }
}

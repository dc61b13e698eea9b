package org.sampler.report.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sampler.random.FastStream;
import org.sampler.syntax.ProblemException;

class ExperimentReaderTest {
    private static final String STEP = "seed = 1¶s.method = rejection¶s.draw.p = runif(1)¶";

    @TempDir
    Path folder;

    @Test
    void aStepRunsWhereItsFirstKeyStands() {
        Experiment experiment = Typed.read(folder, """
                seed = 1
                s.samples = 3
                let.a = 1
                s.method = rejection
                s.draw.p = runif(1)
                seed.again = 2
                """);
        assertThat(experiment.statements()).extracting(Statement::name).containsExactly("seed", "s", "a", "seed.again");
    }

    @Test
    void anArrowStandsForTheEqualsSign() {
        assertThat(Typed.read(folder, "let.a <- 1\nlet.b<-a\nlet.c = b < -1").entries())
                .extracting(Entry::text)
                .containsExactly("1", "a", "b < -1");
    }

    @Test
    void aLinkOutOfTheFolderIsNotRead() throws IOException {
        Path secret = Typed.save(folder, "token", "hunter2");
        Path link = Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("experiments")).resolve("e.properties"), secret);
        assertThatThrownBy(() -> ExperimentReader.read(link, "e.properties"))
                .hasMessageContaining("leads outside")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void tooManyStatementsAreRefused() {
        String text = IntStream.rangeClosed(0, 5000)
                .mapToObj(i -> "let.a" + i + " = 1")
                .collect(Collectors.joining("\n"));
        assertThatThrownBy(() -> Typed.read(folder, text)).hasMessageContaining("more than 5000");
    }

    @Test
    void texSurvivesAndPropertiesEscapesAreUndone() {
        Experiment experiment =
                Typed.read(folder, "title : $\\theta \\in \\{0\\}$, \\underline \\u00e9 \\\\pi a\\=b \\  \n   c");
        assertThat(experiment.title()).isEqualTo("$\\theta \\in \\{0\\}$, \\underline é \\pi a=b c");
    }

    @Test
    @SuppressWarnings("StringConcatToTextBlock") // The line endings are the point.
    void readsAFileAsWindowsSavesItAndPeopleTypeIt() {
        Experiment experiment = Typed.read(
                folder,
                "\uFEFFSeed\u00a0=\u00a01\r\nGENERATOR = Fast # on all cores\r\ns.Method = Rejection\r\ns.Draw.P = runif(1)\r\n"
                        + "s.samples = 1e3 \r\ncheck.a.Value = s$P[1:3]\r\n"
                        + "check.a.published = ## [1] \u22120.5,\u00a02 \\ \r\n  #> [3] 4e-04 # page 3\r\n");
        assertThat(experiment.generator()).isEqualTo(Generator.FAST);
        assertThat(((Check.Published) experiment.checks().get(0).claim()).numbers())
                .extracting(PrintedNumber::value)
                .containsExactly(-0.5, 2.0, 4e-4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "sed = 1 | 1:1 | did you mean 'seed'",
                "n = 10 | 1:1 | let.n",
                "¶ | 1:1 | empty",
                "set.seed(1) | 1:1 | 'seed = 1'",
                "check.a.value = 1¶check.a.expected = 1¶check.a.within = -1 | 3:18 | not negative",
                "s.method = envelope¶s.density = 1¶s.points = 1:3¶s.lower = 4¶s.upper = 0 | 5:11 | support is empty",
                STEP + "s.proposals = 1e13 | 4:15 | ask for fewer",
                "seed = 1¶Seed = 2 | 2:1 | line 1 has it too",
                "seed = 1.5 | 1:8 | whole number",
                "generator = numpy | 1:13 | r, fast",
                "let.x = runif(3) | 1:1 | no seed above it",
                "let.x = runif(3)¶seed = 1 | 1:1 | no seed above it",
                "let.my-x = 1 | 1:1 | my_x",
                "let.x = c(1, \\¶   dnrom(2)) | 2:4 | did you mean 'dnorm'",
                "let.x = | 1:1 | no value",
                "chek.a.value = 1 | 1:1 | did you mean 'check'",
                "data.method = ars | 1:1 | cannot be called 'data'",
                "check.a.value = 1 | 1:1 | 'check.a.published' is missing",
                "check.a.value = 1¶check.a.published = 1/3 | 2:21 | use 'expected'",
                "check.a.value = 1¶check.a.published = 1¶2 3 | 3:1 | backslash",
                "seed = 1¶check.a.value = runif(1)¶check.a.expected = 1 | 2:17 | may not draw",
                "check.a.value = 1¶check.a.published = 1¶check.a.seeds = 20 | 3:17 | at least 99",
                "figure.a/b.plot = hist(1) | 1:1 | file name",
                STEP + "s.sample = 1 | 4:1 | did you mean 'samples'",
                STEP + "s.bound = 1 | 4:1 | rejection takes",
                STEP + "s.keep = all | 2:1 | 's.samples' is missing",
                STEP + "s.samples = -1 | 4:13 | whole number",
                STEP + "s.samples = 1¶s.proposals = 1 | 5:1 | remove one",
                STEP + "s.samples = 1¶let.s = 1 | 5:1 | already defined at line 2",
                STEP + "s.samples = 1¶s.then.p = 1 | 5:1 | already gives",
                STEP + "s.samples = 1¶s.given = q > 0¶s.then.q = 1 | 5:11 | 'q'",
                STEP + "s.samples = 1¶s.draw.y = rbinom(1, 10, prob = 1.2) | 5: | prob",
                STEP + "s.samples = 1¶let.m = mean(s$pp) | 5: | 'p'",
            })
    void aMistakeIsFoundBeforeRunningWithItsPlaceAndRemedy(String text, String place, String remedy) {
        assertThatThrownBy(() -> Typed.read(folder, text.replace('¶', '\n')))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith("e.properties:" + place)
                .hasMessageContaining(remedy);
    }

    @Test
    void reportsEveryMistakeOnceInOrder() {
        assertThatThrownBy(() -> Typed.read(folder, "let.a = (1\nlet.b = a + 1\nlet.d = e\ntitel = x"))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        e -> assertThat(e.problems())
                                .extracting(problem -> problem.at().line())
                                .containsExactly(1, 3, 4));
    }

    @Test
    void anotherEncodingIsNamedWithItsLine() throws IOException {
        Path file = Files.writeString(
                folder.resolve("e.properties"), "seed = 1\ntitle = Bézier", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> ExperimentReader.read(file, "e"))
                .hasMessageStartingWith("e:2:10")
                .hasMessageContaining("UTF-8");
    }

    @Test
    void anyDamageToAFileGivesAnExperimentOrALocatedProblem() {
        String text = Typed.acceptance("published/poll");
        String damage = "\\\n=:.#$([ u0-";
        RandomGenerator random = FastStream.seeded(7);
        int refused = 0;
        for (int trial = 0; trial < 500; trial++) {
            StringBuilder damaged = new StringBuilder(text);
            int at = random.nextInt(text.length());
            damaged.replace(
                    at, at + random.nextInt(12), String.valueOf(damage.charAt(random.nextInt(damage.length()))));
            try {
                Typed.read(folder, damaged.toString());
            } catch (ProblemException e) {
                refused++;
                assertThat(e.problems()).allMatch(problem -> problem.at().file().equals("e.properties"));
            }
        }
        assertThat(refused).isGreaterThan(200);
    }
}

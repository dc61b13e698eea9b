package org.sampler.report.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sampler.report.experiment.Typed;
import org.sampler.report.run.Runner;
import org.sampler.syntax.ProblemException;

class VerifierTest {
    private static final String NEVER =
            "seed = 1¶s.method = rejection¶s.draw.y = rbinom(1, 10, 0.5)¶s.given = y == 11¶s.proposals = 100¶";

    @TempDir
    Path folder;

    private Outcome verify(String text) {
        return new Verifier(2).verify(new Runner(1, line -> {}).run(Typed.read(folder, text.replace('¶', '\n'))));
    }

    private String firstMismatch(String acceptance, String typed, String instead) {
        String text = Typed.acceptance(acceptance);
        assertThat(text).contains(typed);
        return verify(text.replace(typed, instead)).mismatches().get(0).render();
    }

    static List<Path> publications() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources"))) {
            return files.filter(file -> file.toString().matches(".*(acceptance|notes).*[.]properties"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("publications")
    void reproducesPublishedNumbers(Path file) throws IOException {
        Outcome outcome = verify(Files.readString(file));
        assertThat(outcome.mismatches()).isEmpty();
        assertThat(outcome.verdict()).isEqualTo(Verdict.REPRODUCED);
    }

    @Test
    void oneChangedDigitIsNamedWithItsLine() {
        assertThat(firstMismatch("sources/binomial-ordering", "0.5115680", "0.5115681"))
                .contains(
                        "e.properties:37:",
                        "Number 10 of 20",
                        "line 39",
                        "published 0.5115681, computed 0.5115680",
                        "miscopied");
    }

    @Test
    void anotherSeedLooksLikeNoise() {
        assertThat(firstMismatch("published/quadratic", "seed = 123", "seed = 124"))
                .contains("the size of Monte Carlo noise");
    }

    @Test
    void anotherModelDoesNot() {
        assertThat(firstMismatch("published/poll", "rbeta(10000, 45, 55)", "rbeta(10000, 55, 45)"))
                .contains("the model differs");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "published/normal-from-laplace | s.order = uniform-first | Every check would match with 's.order = uniform-first'",
                "published/cauchy-prior | s.batch = shortfall | Every check would match with 's.batch = shortfall'",
                "published/poll | big.batch = 50000 | Every check would match with 'big.batch = 50000'",
            })
    void namesTheOrderOfDrawingThatWouldMatch(String name, String removed, String clue) {
        assertThat(firstMismatch(name, removed, "")).contains(clue);
    }

    @Test
    void namesTheSampleKindThatWouldMatch() {
        // What R prints for set.seed(1, sample.kind = "Rounding"); sample(10, 4).
        Outcome outcome = verify("seed = 1¶let.s = sample(10, 4)¶check.s.value = s¶check.s.published = 3 4 5 7");
        assertThat(outcome.mismatches().get(0).message()).contains("would match with 'sample-kind = rounding'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 + 1e-13 | expected = 1 | CONFIRMED",
                "1 + 1e-11 | expected = 1 | MISMATCH",
                "1 | expected = Inf | MISMATCH",
                "NaN | expected = NaN | MISMATCH",
                "c(1, 1) | expected = 1 | MISMATCH",
                "1 | published = 1 1 | MISMATCH",
                "1.04 | published = 1.00¶check.a.within = 0.05 | CONFIRMED",
                "c(1.04, 2.04) | expected = 1:2¶check.a.within = c(0.05, 0.01) | MISMATCH",
                "1:500 | expected = c(1:499, 0) | MISMATCH",
            })
    void appliesEachRule(String value, String claim, Verdict verdict) {
        assertThat(verify("check.a.value = " + value + "¶check.a." + claim).verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"expected = 1¶check.a.within = Inf", "expected = seq_len(0)", "published = 1¶check.a.seeds = 99"
            })
    void refusesACheckThatCouldNotFail(String claim) {
        assertThatThrownBy(() -> verify("check.a.value = 1¶check.a." + claim)).isInstanceOf(ProblemException.class);
    }

    @Test
    void aNumberFromAnotherSeedIsConsistentButOneFromAnotherModelIsNot() {
        String text =
                "seed = 9¶let.x = rnorm(100, MEAN)¶check.m.value = mean(x)¶check.m.published = 0.109¶check.m.seeds = 199";
        assertThat(verify(text.replace("MEAN", "0")).verdict()).isEqualTo(Verdict.CONSISTENT);
        assertThat(verify(text.replace("MEAN", "0.6")).mismatches().get(0).message())
                .contains("not plausible");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "let.first = s$y[1]", "check.m.value = mean(s$y)¶check.m.published = 0.5"})
    void aConditionThatNeverHoldsIsBlamedAtItsLine(String rest) {
        assertThatThrownBy(() -> verify(NEVER + rest))
                .hasMessageStartingWith("e.properties:4:")
                .hasMessageContaining("accepted none of its 100");
    }

    @Test
    void aCountOfNoneIsAResult() {
        Outcome outcome = verify(NEVER + "check.n.value = s$n.accepted¶check.n.published = 0");
        assertThat(outcome.verdict()).isEqualTo(Verdict.REPRODUCED);
        assertThat(outcome.run().warnings()).hasSize(1);
    }

    @Test
    void junitXmlKeepsUsersTextAsText() throws Exception {
        String xml = JUnitReport.of(verify(
                "check.<a&\\u0001>.value = 1¶check.<a&\\u0001>.published = 2¶check.b.value = 1¶check.b.published = 1"));
        org.w3c.dom.Document document = javax.xml.parsers.DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new org.xml.sax.InputSource(new StringReader(xml)));
        assertThat(document.getElementsByTagName("testcase").getLength()).isEqualTo(2);
        assertThat(document.getDocumentElement().getAttribute("failures")).isEqualTo("1");
        assertThat(document.getElementsByTagName("failure").item(0).getTextContent())
                .contains("'<a&?>'", "published 2, computed 1");
    }
}

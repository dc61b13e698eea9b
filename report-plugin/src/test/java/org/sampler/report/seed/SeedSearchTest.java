package org.sampler.report.seed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sampler.report.experiment.ExperimentReader;
import org.sampler.report.experiment.Typed;

class SeedSearchTest {
    @TempDir
    Path folder;

    private Finding search(String text, long from, long to) {
        Path file = Typed.save(folder, "e.properties", text.replace('¶', '\n'));
        return new SeedSearch(2, line -> {}).search(file, "e.properties", from, to);
    }

    @Test
    void recoversTheSeedOfTheFirstSource() {
        Finding finding = search(Typed.acceptance("sources/binomial-ordering").replace("seed = 0\n", ""), 0, 1_000_000);
        assertThat(finding.found()).isTrue();
        assertThat(finding.lines()).endsWith("seed = 0");
    }

    // The numbers below are what R prints after set.seed with the seed that each test expects.

    @Test
    void replacesAWrongSeedWithoutRunningWhatHeadDoesNotNeed() {
        String text =
                "seed = 1¶let.x = rnorm(1e7)¶check.x.value = head(x, 3)¶check.x.published = -0.2218751 0.8362198 1.04791";
        assertThat(search(text, -765_500, -765_000).lines()).endsWith("seed = -765432");
    }

    @Test
    void findsTheLaterSeedThatIsWrongAndItsSampleKind() {
        String text = "seed = 1¶let.a = runif(1)¶check.a.value = a¶check.a.published = 0.2655087¶"
                + "seed.b = 1¶let.b = sample(1000, 5)¶check.b.value = b¶check.b.published = 619 119 945 42 454";
        assertThat(search(text, 0, 0).lines()).endsWith("seed.b = 20190314", "sample-kind = rounding");
    }

    @Test
    void aShortNumberNamesNoSeedHoweverOftenItIsRepeated() {
        String text = "let.k = rbinom(1, 1000, 0.3)¶check.k.value = c(k, k / 1000, 1000 - k, (k - 300)^2)¶"
                + "check.k.published = 310 0.310 690 100";
        List<String> lines = search(text, 0, 1_000_000).lines();
        assertThat(lines).noneMatch(line -> line.startsWith("seed =")).anyMatch(line -> line.contains("coincidence"));
    }

    @Test
    void luckIsEstimatedOnTheHighSideButWithinReason() {
        Path file = Typed.save(
                folder,
                "e.properties",
                "let.u = runif(2)\ncheck.u.value = c(u, 1 - u[1])\ncheck.u.published = 0.31 0.52 0.69");
        assertThat(Luck.chance(
                        Puzzle.of(ExperimentReader.readUnseeded(file, "e")).orElseThrow(), 0))
                .isBetween(0.5e-4, 1e-2);
    }

    @Test
    void saysWhatTheBestSeedMatchedWhenNoneFits() {
        Finding finding = search(
                "let.u = runif(2)¶check.a.value = u[1]¶check.a.published = 0.2655087¶check.b.value = u[2]¶check.b.published = 0.1234567",
                0,
                10);
        assertThat(finding.found()).isFalse();
        assertThat(String.join("\n", finding.lines())).contains("best was 1,", "a: matched", "b: not matched");
    }

    @Test
    void aMistakeInTheExperimentIsNotTakenForWrongSeeds() {
        assertThatThrownBy(() -> search("let.u = runif(2)¶check.a.value = u[3]¶check.a.published = 0.5", 0, 10))
                .hasMessageStartingWith("e.properties:2:");
    }

    @Test
    void everySeedIsTriedOnce() {
        Candidates candidates = new Candidates(9_990, 20_000);
        int[] seeds = LongStream.range(0, candidates.places())
                .mapToObj(candidates::at)
                .flatMapToInt(OptionalInt::stream)
                .toArray();
        assertThat(Arrays.stream(seeds).distinct().count())
                .isEqualTo(seeds.length)
                .isEqualTo(candidates.seedsIn(candidates.places()));
        assertThat(seeds).contains(0, 12345, 20_000, 19_999, 20190314);
    }
}

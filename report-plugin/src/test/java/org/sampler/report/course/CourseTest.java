package org.sampler.report.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;
import static org.sampler.report.course.TestCourse.EXPERIMENT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sampler.report.experiment.FileNames;

class CourseTest {
    private static final String WRONG = EXPERIMENT.replace("0.914806", "0.914807");

    @TempDir
    Path home;

    private TestCourse course;

    @BeforeEach
    void open() {
        course = new TestCourse(home);
    }

    @Test
    void findingNoExperimentsSaysWhereItLooked() {
        assertThat(problems(course.open().report()))
                .contains("No experiments", home.resolve("experiments").toString());
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void theExtensionMayBeInCapitals() throws IOException {
        course.save("poll.PROPERTIES", EXPERIMENT);
        assertThat(course.open().report().problems()).isEmpty();
        assertThat(course.site()).containsKey("poll/index.html");
    }

    @Test
    void accentsStoredApartFromTheirLettersNameTheSamePage() throws IOException {
        assumeThat(System.getProperty("sun.jnu.encoding"))
                .as("the test can name its files")
                .isEqualTo("UTF-8");
        course.save("cafe\u0301 #1.properties", EXPERIMENT + "data.d = é.csv");
        course.save("cafe\u0301 #1.md", "Some words.");
        course.save("e\u0301.csv", "x\n1\n");
        assertThat(course.open().report().problems()).isEmpty();
        assertThat(FileNames.resolve(home, "site/café #1/index.md"))
                .content(UTF_8)
                .contains("Some words.");
    }

    @Test
    void findSeedSearchesOnlyWhereASeedIsMissingOrWrong() throws IOException {
        course.save("exact.properties", "let.a = 1");
        assertThat(problems(course.open().findSeed(0, 10))).contains("exact.properties:1:1", "nothing can tell");

        course.save("known.properties", EXPERIMENT);
        course.save("lost.properties", EXPERIMENT.replace("seed = 42", ""));
        Result result = course.open().findSeed(0, 10);
        assertThat(result.problems()).isEmpty();
        assertThat(result.summary())
                .startsWith("experiments/known.properties: the published checks already hold, with seed = 42")
                .endsWith("seed = 42");
    }

    @Test
    void anUnknownNameGetsASuggestion() throws IOException {
        course.save("poll.properties", EXPERIMENT);
        assertThat(problems(course.open("pol").verify())).contains("did you mean 'poll'?");
        assertThat(course.open("experiments/poll.properties").verify().problems())
                .isEmpty();
    }

    @Test
    void everyProblemIsReportedAndTheRestStillRun() throws IOException {
        course.save("good.properties", EXPERIMENT);
        course.save("typo.properties", EXPERIMENT.replace("runif", "runfi"));
        course.save("wrong.properties", WRONG);
        Result result = course.open().verify();
        assertThat(problems(result)).contains("experiments/typo.properties:2:", "experiments/wrong.properties:4:");
        assertThat(result.summary())
                .containsExactly(
                        "good   reproduced, 1 number in 1 check",
                        "typo   FAILED, 1 problem",
                        "wrong  MISMATCH in 1 of 1 check");
        assertThat(home.resolve("reports/TEST-good.xml")).content().doesNotContain("<failure", "<error");
        assertThat(home.resolve("reports/TEST-typo.xml")).content().contains("<error", "runfi");
        assertThat(home.resolve("reports/TEST-wrong.xml")).content().contains("<failure");
        assertThat(home.resolve("site")).doesNotExist();
    }

    @Test
    void aMismatchFailsAndChangesOnlyItsOwnFolderAndTheIndex() throws IOException {
        Map<String, String> before = twoPages();
        course.save("a.properties", "title = Page A\n" + WRONG);
        assertThat(course.open().report().passed()).isFalse();
        assertThat(changedSince(before))
                .contains("a/index.html", "index.html")
                .allMatch(path -> path.startsWith("a/") || path.startsWith("index."));
    }

    @Test
    void anExperimentThatCannotRunKeepsItsPageAndItsEntry() throws IOException {
        Map<String, String> before = twoPages();
        course.save("a.properties", "nonsense = 1");
        assertThat(course.open().report().passed()).isFalse();
        assertThat(changedSince(before)).isEmpty();
    }

    @Test
    void onlyLeavesOtherPagesAlone() throws IOException {
        Map<String, String> before = twoPages();
        course.save("b.properties", "title = Page B\n" + WRONG);
        assertThat(course.open("a").report().problems()).isEmpty();
        assertThat(changedSince(before)).isEmpty();
        Files.delete(home.resolve("experiments/b.properties"));
        assertThat(course.open("a").report().problems()).isEmpty();
        assertThat(changedSince(before)).isEmpty();
    }

    @Test
    void checkSiteNamesWhatReportThenMends() throws IOException {
        twoPages();
        assertThat(course.open().checkSite().problems()).isEmpty();
        Files.delete(home.resolve("experiments/b.properties"));
        Files.delete(home.resolve("site/assets/sampler.css"));
        course.save("a.md", "New words.");
        Map<String, String> before = course.site();

        Result result = course.open().checkSite();
        assertThat(result.stale()).isTrue();
        assertThat(problems(result))
                .contains("site/a/index.md is stale", "+ New words.")
                .contains("site/assets/sampler.css is missing", "site/b/index.html is left over");
        assertThat(changedSince(before)).isEmpty();

        assertThat(course.open().report().problems()).isEmpty();
        assertThat(home.resolve("site/b")).doesNotExist();
        assertThat(course.open().checkSite().problems()).isEmpty();
    }

    @Test
    void katexMayBeLeftOutOfGitButNotInPart() throws IOException {
        twoPages();
        Files.delete(home.resolve("site/assets/katex/katex.min.js"));
        assertThat(problems(course.open().checkSite())).contains("katex.min.js is missing");
        Files.move(home.resolve("site/assets/katex"), home.resolve("ignored"));
        assertThat(course.open().checkSite().problems()).isEmpty();
        assertThat(course.warnings()).singleElement().asString().contains("site/assets/katex/ is absent");
    }

    @Test
    void someonesOwnIndexStopsEverything() throws IOException {
        course.save("a.properties", EXPERIMENT);
        Files.writeString(Files.createDirectory(home.resolve("site")).resolve("index.html"), "mine");
        assertThat(problems(course.open().report())).contains("site/index.html", "-Dsampler.site=");
        assertThat(course.site()).isEqualTo(Map.of("index.html", "mine"));
    }

    @Test
    void namesThatClashAreRefused() throws IOException {
        course.save("Assets.properties", EXPERIMENT);
        course.save("fine.properties", EXPERIMENT);
        course.save("poll.properties", EXPERIMENT);
        assumeThat(home.resolve("experiments/Poll.properties")).doesNotExist();
        course.save("Poll.properties", EXPERIMENT);
        assertThat(problems(course.open().report())).contains("needs the name 'Assets'", "'Poll' and 'poll'");
        assertThat(course.site().keySet())
                .contains("fine/index.html")
                .noneMatch(path -> path.matches("(Assets|Poll|poll)/.*"));
    }

    @Test
    void theSiteMayBeInsideTheExperimentsButNotAroundThem() throws IOException {
        course.save("a.properties", EXPERIMENT);
        for (String site : List.of("experiments", ".")) {
            assertThat(problems(reportTo(site))).contains("cannot be the experiments folder");
        }
        assertThat(reportTo("experiments/site").problems()).isEmpty();
        assertThat(reportTo("experiments/site").summary()).contains("experiments/site: 0 files changed");
    }

    @Test
    void aFolderThatCannotBeWrittenIsAProblemLikeAnyOther() throws IOException {
        course.save("a.properties", EXPERIMENT);
        Files.writeString(home.resolve("reports"), "a file");
        assertThat(problems(course.open().verify())).contains("reports: a folder is needed here");
    }

    @Test
    void aRefreshRerunsOnlyWhatChangedAndEndsAsAFullBuildWould() throws IOException {
        // Seeding twice is a warning, which here counts the runs.
        course.save("a.properties", EXPERIMENT + "seed.again = 42\n");
        course.save("b.properties", EXPERIMENT + "data.d = d.csv\ncheck.d.value = d$x\ncheck.d.expected = 1\n");
        course.save("d.csv", "x\n1\n");
        Course previewed = course.open();
        assertThat(previewed.refresh(List.of()).problems()).isEmpty();
        assertThat(previewed.refresh(List.of(course.save("d.csv", "x\n2\n"))).passed())
                .isFalse();
        assertThat(previewed.refresh(List.of(course.save("a.md", "[=value("))).passed())
                .isFalse();
        previewed.refresh(List.of(course.save("a.md", "Words.")));
        previewed.refresh(List.of(course.save("notes.md", "# Notes")));
        previewed.refresh(List.of(course.save("notes.md", "# Other notes")));
        assertThat(previewed
                        .refresh(List.of(course.save("b.properties", "title = B\n" + EXPERIMENT)))
                        .problems())
                .isEmpty();
        assertThat(course.warnings()).hasSize(1);
        assertThat(course.open().checkSite().problems()).isEmpty();
    }

    @Test
    void initMakesAWorkingCourseAndOverwritesNothing() throws IOException {
        Files.writeString(home.resolve("pom.xml"), "mine");
        assertThat(Starter.init(course.settings(), course, "9.9").summary())
                .anyMatch(line -> line.contains("<version>9.9</version>"));
        assertThat(home.resolve("pom.xml")).hasContent("mine");
        assertThat(course.open().report().problems()).isEmpty();

        Path edited = course.save("coin.properties", EXPERIMENT);
        Files.delete(home.resolve("experiments/coin.md"));
        Starter.init(course.settings(), course, "9.9");
        assertThat(edited).hasContent(EXPERIMENT);
        assertThat(home.resolve("experiments/coin.md")).doesNotExist();
    }

    private Result reportTo(String site) {
        var settings = new Settings(home, Path.of("experiments"), Path.of(site), Path.of("reports"), List.of(), 1);
        return new Course(settings, course).report();
    }

    private Map<String, String> twoPages() throws IOException {
        course.save("a.properties", "title = Page A\n" + EXPERIMENT);
        course.save("b.properties", "title = Page B\n" + EXPERIMENT);
        assertThat(course.open().report().problems()).isEmpty();
        return course.site();
    }

    private List<String> changedSince(Map<String, String> before) throws IOException {
        Map<String, String> after = course.site();
        var paths = new TreeSet<>(before.keySet());
        paths.addAll(after.keySet());
        return paths.stream()
                .filter(path -> !Objects.equals(before.get(path), after.get(path)))
                .toList();
    }

    private static String problems(Result result) {
        return String.join("\n", result.problems());
    }
}

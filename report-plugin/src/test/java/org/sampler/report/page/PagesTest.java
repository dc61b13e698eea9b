package org.sampler.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sampler.report.page.TestCourse.COINS;
import static org.sampler.report.page.TestCourse.file;
import static org.sampler.report.page.TestCourse.html;
import static org.sampler.report.page.TestCourse.markdown;
import static org.sampler.report.page.TestCourse.problems;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sampler.report.check.Verdict;

class PagesTest {
    private TestCourse course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    @Test
    void withoutProseAPageShowsStepsSummariesFiguresAndChecks() {
        Page page =
                course.with("coins.properties", COINS + "joint.export = true").page("coins");
        assertThat(markdown(page))
                .containsSubsequence(
                        "# A step prior on $\\pi$",
                        "**✓ reproduced**",
                        "joint.given = heads == 5",
                        "Accepted 101 of 1,000 proposals (10.1%).",
                        "| `p` | 0.542 | 0.014 |",
                        "](posterior.svg)",
                        "| mean<br>`mean(joint$p)` | 0.5416498 | 0.5416498 | ✓ reproduced |",
                        "`set.seed(0)`",
                        "[joint.csv](joint.csv)");
        assertThat(file(page, "joint.csv")).hasLineCount(102);
        assertThat(file(page, "coins.R")).contains("set.seed(0");
        assertThat(file(page, Summary.FILE))
                .contains("\"format\": 1", "\"seed\": 0", "\"generator\": \"r\"", "\"accepted\": 101");
    }

    @Test
    void theScriptsDataStandsBesideIt() {
        course.with("in/d.csv", "y,secret\n1,7\n2,8\n")
                .with("fit.properties", "data.d = in/d.csv\ncheck.m.value = mean(d$y)\ncheck.m.published = 1.5");
        assertThat(file(course.page("fit"), "in/d.csv")).isEqualTo("y\n1\n2\n");
    }

    @Test
    void aMismatchMarksTheNumberThatDiffers() {
        Page page = course.with("m.properties", "check.c.value = 1:200\ncheck.c.expected = c(1:149, 0, 151:200)")
                .page("m");
        assertThat(page.summary().verdict()).isEqualTo(Verdict.MISMATCH);
        assertThat(html(page))
                .contains("<mark>0</mark>", "<mark>150</mark>", "Number 150 of 200", "1 of 1 check failed");
        assertThat(markdown(page)).contains("23 24 … **150** …", "**✗ mismatch**");
    }

    @Test
    void aCheckOverManySeedsShowsItsSpreadAndIsOnlyConsistent() {
        Page page =
                course.with("coins.properties", COINS + "check.mean.seeds = 99").page("coins");
        assertThat(markdown(page)).contains("≈ consistent", "](check-mean.svg)").doesNotContain("reproduced");
    }

    @Test
    void theIndexCanBeRebuiltFromTheSiteAlone() {
        course.with("course.conf", "title = Monte $x$\norder = notes, coins")
                .with("late.properties", "let.a = 1")
                .with("notes.md", "# My notes");
        List<Page> pages = List.of(course.coins("Text"), course.page("notes"));
        List<Summary> stored = pages.stream()
                .map(page -> Summary.parse(file(page, Summary.FILE)).orElseThrow())
                .toList();
        assertThat(stored).isEqualTo(pages.stream().map(Page::summary).toList());
        assertThat(markdown(course.pages().index(stored)))
                .startsWith("# Monte $x$\n")
                .containsSubsequence(
                        "[My notes](notes/index.md)", "(coins/index.md)", "reproduced", "| late | not built |");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[]", "{\"format\": 2}", "{\"format\": 1}", "{\"format\": {}}", "<<<<<<< HEAD"})
    void anUnreadableSummaryIsAbsent(String json) {
        assertThat(Summary.parse(json)).isEmpty();
    }

    @Test
    void aPageDependsOnNeitherTheLocaleNorDistantPages() {
        String prose = "[=12345.5] [=\"TITLE\"?lower_case] [=value(\"1234.5\")]\n\n## TITLE";
        Page before = course.with("d.md", "# D").with("e.md", "# E").coins(prose);
        Locale locale = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
        try {
            Page after = course.with("e.md", "# Other").with("f.md", "# F").coins(prose);
            assertThat(after.files()).containsExactlyEntriesOf(before.files());
        } finally {
            Locale.setDefault(locale);
        }
    }

    @Test
    void aCourseMayBringItsOwnLayoutAndStyle() {
        course.with("layout.ftlh", "[=head]<b>[=title]</b>[=content]").with("course.css", "p {}\r\n");
        assertThat(html(course.notes("# A & B"))).contains("../assets/course.css", "<b>A &amp; B</b><h1");
        assertThat(new String(course.pages().assets().get("assets/course.css"), UTF_8))
                .isEqualTo("p {}\n");
    }

    @Test
    void partsAndReadmesAreNoPages() {
        course.with("README.md", "")
                .with("_part.md", "")
                .with("index.md", "")
                .with("b.md", "")
                .with("a.properties", "");
        assertThat(course.outline().order()).containsExactly("a", "b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            titel = A            | did you mean 'title'?
            order = ntoes        | did you mean 'notes'?
            order = notes, notes | listed twice
            """)
    void aMistakeInTheSettingsNamesItsLine(String line, String cause) {
        course.with("notes.md", "").with("course.conf", "# The course\n" + line);
        assertThat(problems(course::outline))
                .startsWith("course/course.conf:2:")
                .contains(cause);
    }
}

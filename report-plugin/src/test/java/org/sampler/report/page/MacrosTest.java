package org.sampler.report.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sampler.report.page.TestCourse.COINS;
import static org.sampler.report.page.TestCourse.markdown;
import static org.sampler.report.page.TestCourse.problems;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MacrosTest {
    private TestCourse course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            [=value("mean(joint$p)")]                         | 0.5416498
            [=value("head(joint$p, 2)", 3)]                   | 0.606, 0.587
            [=value("c(1e5, 2e23, 1e-20, -Inf)")]             | 100000, 2e+23, 1e-20, -Inf
            [=value("c(0.5, 0.25)")]                          | 0.50, 0.25
            [=count("1234567")]                               | 1,234,567
            [=value("1 < 2")]                                 | TRUE
            [=fixed("joint$n.accepted / 10", 2)]              | 10.10
            [=estimate("c(1, 2, 3, 6)")]                      | 3.0 ± 1.1
            [=number("joint$n.accepted") * 2]                 | 202
            <#list numbers("2:3") as k>[=k];</#list>          | 2;3;
            $p = [=value("mean(joint$p)", 2)]$                | $p = 0.54$
            <@definition name="prior"/>                       | let.prior = function()
            <@step name="joint"/>                             | Accepted 101 of 1,000 proposals (10.1%).
            """)
    void proseShowsValues(String macro, String shown) {
        assertThat(markdown(course.coins("Before " + macro + " after")).replace('\n', ' '))
                .containsPattern("Before .*" + Pattern.quote(shown) + ".* after");
    }

    @Test
    void aTableAlignsItsDigitsAsRDoes() {
        String prose = "<@table columns={\"z|\": \"c(0.5, 0.125)\", \"a\": \"head(joint$heads, 1)\"} numbered=true/>";
        assertThat(markdown(course.coins(prose)))
                .contains("|  | z&#124; | a |\n| --: | --: | --: |\n| 1 | 0.500 | 5 |\n| 2 | 0.125 |  |\n");
    }

    @Test
    void estimatesStandBesideExactAnswers() {
        String prose = """
                <@estimates>
                  <@row mean="c(1, 2, 3, 6)" exact="2">Mean of $x|y$</@row>
                  <@row value="0.101" error="0.00953"/>
                </@estimates>
                """;
        assertThat(markdown(course.coins(prose)))
                .contains("| Mean of $x\\vert y$ | 3.0 | 1.1 | 2 | 0.9 |\n| `0.101` | 0.1010 | 0.0095 |  |  |");
    }

    @Test
    void figuresAreNumberedInPageOrderAndNoneIsLeftOut() {
        course.with("coins.properties", COINS + "figure.second.plot = hist(joint$p)")
                .with(
                        "coins.md",
                        "[=ref(\"posterior\")], [=ref(\"second\")]\n<@figure name=\"second\">*Mine*</@figure>");
        Page page = course.page("coins");
        assertThat(markdown(page))
                .containsSubsequence(
                        "[Figure\u00A02](#figure-posterior), [Figure\u00A01](#figure-second)",
                        "](second.svg)",
                        "**Figure 1.** *Mine*",
                        "](posterior.svg)",
                        "**Figure 2.** The posterior of $\\pi$");
        assertThat(page.files()).containsKeys("coins/posterior.svg", "coins/second.svg");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            [=value("mean(jiont$p)")]          | did you mean 'joint'?
            [=value("mean(")]                  | in "mean(":
            [=value("runif(1)")]               | may not draw
            [=value(joint)]                    | must be in quotes
            [=value("1", 99)]                  | whole number from 1 to 17
            [=vaule("1")]                      | did you mean 'value'?
            [=mean(joint$p)]                   | go in quotes
            <@figur name="posterior"/>         | did you mean 'figure'?
            <@figure name="posterio"/>         | did you mean 'posterior'?
            <@figure nmae="posterior"/>        | did you mean 'name'?
            <@figure/>                         | 'name' is missing; write <@figure name="posterior"/>
            [=ref("other")]                    | no figure 'other'; it has posterior
            <@checks names=["maen"]/>          | did you mean 'mean'?
            <@step name="x"/>                  | no step 'x'; it has joint
            <@row mean="joint$p"/>             | belongs between
            <@table columns=["joint$p"]/>      | must pair headers with expressions
            """)
    void aMistakeIsFoundBeforeRunning(String macro, String cause) {
        course.with("coins.properties", COINS).with("coins.md", "Text\n" + macro);
        assertThat(problems(() -> course.pages().check(course.experiment("coins"))))
                .startsWith("course/coins.md:2:")
                .contains(cause)
                .doesNotContain("\n");
    }

    @Test
    void mistakesThatNeedResultsAreReportedTogether() {
        String prose = """
                [=value("1:5000")]
                [=estimate("mean(joint$p)")]
                <@figure name="posterior"/><@figure name="posterior"/>
                """;
        assertThat(problems(() -> course.coins(prose)))
                .containsSubsequence("coins.md:1:", "too many", "coins.md:2:", "the draws", "coins.md:3:", "already");
    }
}

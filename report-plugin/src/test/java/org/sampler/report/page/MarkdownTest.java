package org.sampler.report.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sampler.report.page.TestCourse.file;
import static org.sampler.report.page.TestCourse.html;
import static org.sampler.report.page.TestCourse.markdown;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
    private TestCourse course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"$a_1 * b_2 * \\{c\\}$", "\\(a_1 * b_2 * \\{c\\}\\)"})
    void texSurvivesMarkdown(String formula) {
        Page page = course.notes("So " + formula + ".");
        assertThat(html(page)).contains("So <span class=\"math\">a_1 * b_2 * \\{c\\}</span>.", "katex.min.js");
        assertThat(markdown(page)).contains("So $a_1 * b_2 * \\lbrace c\\rbrace$.");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
        a\\,b \\\\[1ex] \\|c\\|  => a\\mkern3mu b \\newline \\Vert c\\Vert
        {y}_{1} + x_{2}       => {y}_ {1} + x_{2}
        a*b + x^*             => a* b + x^\\ast
        \\begin{align*}       => \\begin{align*}
        """)
    void markdownRespellsWhatGitHubWouldTakeForEscapesOrEmphasis(String tex, String portable) {
        assertThat(markdown(course.notes("$" + tex + "$"))).contains("$" + portable + "$");
    }

    @Test
    void aLineOfADisplayedFormulaIsNoListItem() {
        Page page = course.notes("> $$\n> a \\\\ % why\n> + b\n> $$");
        assertThat(html(page))
                .contains("<span class=\"math display\">a \\\\  + b</span>")
                .doesNotContain("<li>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$5 and $10",
                "$5-$10",
                "$5 or `a$b`",
                "joint$p over flat$p",
                "\\$x\\$",
                "`$x$`",
                "```\n$x$\n\n$y$\n```",
                "a\n\n    $x$"
            })
    void dollarsThatAreNoFormulaStayText(String prose) {
        Page page = course.notes(prose);
        assertThat(html(page)).doesNotContain("class=\"math", "katex").contains("$");
        assertThat(markdown(page)).contains(prose);
    }

    @Test
    void barsInAFormulaDoNotEndACell() {
        Page page = course.notes("| a | b |\n|---|---|\n| $P(x|y)$ | 1 |");
        assertThat(html(page)).contains("<td><span class=\"math\">P(x|y)</span></td><td>1</td>");
        assertThat(markdown(page)).contains("| $P(x\\vert y)$ | 1 |");
    }

    @Test
    void anAlignEnvironmentNeedsNoDollars() {
        assertThat(html(course.notes("\\begin{align*}\na &= b\n\\end{align*}")))
                .contains("<span class=\"math display\">\\begin{align*} a &amp;= b \\end{align*}</span>");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
        ---~title: A~---       => notes.md:1:1: a YAML header
        A~~It is `r mean(x)`.  => notes.md:3:7: inline R is not run
        A~~```{r}~1~```        => notes.md:3:1: an R chunk is not run
        A[^1]~~[^1]: The note. => notes.md:3:1: a page has no footnotes
        A~[=“a”]               => straight quotes
        """)
    void whatOtherToolsReadIsRefusedByName(String lines, String problem) {
        assertThat(TestCourse.problems(() -> course.notes(lines.replace('~', '\n'))))
                .contains(problem)
                .hasLineCount(1);
    }

    @Test
    void aNoBreakSpaceInMarkupIsASpace() {
        String prose = "## Mean\n\n- [=value(\"1 / 3\", 2)]\n\n<@figure name=\"posterior\"/>";
        assertThat(course.coins(prose.replace(' ', '\u00A0')).files())
                .containsExactlyEntriesOf(course.coins(prose).files());
    }

    @Test
    void proseIsFoundWhateverTheCaseOfItsExtension() {
        assertThat(html(course.with("coins.properties", TestCourse.COINS)
                        .with("coins.MD", "My words")
                        .page("coins")))
                .contains("My words");
    }

    @Test
    void liquidFindsNoTags() {
        assertThat(markdown(course.notes("$\\frac{{a}}{b}$ and {{ site }} and {% if %}")))
                .contains("$\\frac{ {a}}{b}$")
                .doesNotContain("{{", "{%");
        assertThat(markdown(course.notes("# T\n\n`{{ x }}` `{% endraw %}`")))
                .startsWith("# T\n\n<!-- {% raw %} -->\n")
                .contains("`{{ x }}`")
                .containsOnlyOnce("{% endraw %}")
                .endsWith("<!-- {% endraw %} -->\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>go()</script>",
                "<img src=x onerror=go()>",
                "<script\n\n>",
                "$<script>go()</script>$",
                "<details ontoggle=go()><img>",
                "![$\"><script>$](notes.md)",
                "[a](notes.md '\"><script>')"
            })
    void rawHtmlStaysText(String prose) {
        Page page = course.notes(prose);
        String body = html(page).substring(html(page).indexOf("<main>"));
        assertThat(body).doesNotContain("<script", "<img src=x", "<details ");
        assertThat(markdown(page)).doesNotContain("<script", "<img", "<details ");
    }

    @Test
    void harmlessTagsPassAndCommentsGo() {
        Page page = course.notes("H<sub>2</sub>O<!-- private\n\nnote -->!");
        assertThat(List.of(html(page), markdown(page)))
                .allSatisfy(text -> assertThat(text).contains("H<sub>2</sub>O!"));
    }

    @Test
    void aTitleStaysText() {
        String title = "<b>*A*</b> & [x](y) | {{z}} \"$5\" `q`";
        Page page =
                course.with("t.properties", "title = " + title + "\nlet.a = 1").page("t");
        assertThat(html(page))
                .contains(">&lt;b&gt;*A*&lt;/b&gt; &amp; [x](y) | {{z}} &quot;$5&quot; `q`</h1>")
                .doesNotContain("<b>");
        assertThat(markdown(page))
                .startsWith("# &lt;b>\\*A\\*&lt;/b> & \\[x\\](y) &#124; &#123;{z}} \"\\$5\" \\`q\\`\n");
        assertThat(Summary.parse(file(page, Summary.FILE)).orElseThrow().title())
                .isEqualTo(title);
    }

    @Test
    void proseAsWindowsSavesItGivesTheSameBytes() {
        String prose = "# Café\n\n<#list 1..2 as i>\n- item [=i]\n</#list>\n\n$$\na\n$$\n";
        Page clean = course.notes(prose);
        Page saved = course.notes("\uFEFF" + prose.replace("\n", "\r\n"));
        assertThat(markdown(clean)).contains("- item 1\n- item 2\n");
        assertThat(saved.files()).containsExactlyEntriesOf(clean.files());
    }
}

package org.sampler.report.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sampler.report.page.TestCourse.file;
import static org.sampler.report.page.TestCourse.html;
import static org.sampler.report.page.TestCourse.markdown;
import static org.sampler.report.page.TestCourse.problems;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sampler.syntax.Problem;

class LinksTest {
    private TestCourse course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"two words.md", "two%20words.md", "<two words.md>", "../two%20words/index.html"})
    void aLinkLeadsToEachOutputsOwnPage(String url) {
        Page page = course.with("two words.md", "# Two").notes("[a](" + url + ") [b][r]\n\n[r]: index.md");
        assertThat(html(page)).contains("<a href=\"../two%20words/index.html\">a</a> <a href=\"../index.html\">b</a>");
        assertThat(markdown(page))
                .containsPattern("\\[a]\\(<?\\.\\./two%20words/index.md")
                .contains("[r]: ../index.md");
    }

    @Test
    void imagesAreCopiedBesideThePage() {
        Page page = course.with("img/a b.png", "pixels").notes("![A $x$ coin](img/a%20b.png)");
        assertThat(html(page)).contains("<img src=\"files/img/a%20b.png\" alt=\"A $x$ coin\"");
        assertThat(markdown(page)).contains("![A $x$ coin](files/img/a%20b.png)");
        assertThat(file(page, "files/img/a b.png")).isEqualTo("pixels");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            [a](othre.md)                 | there is no page 'othre'; did you mean 'other'?
            [a](#intor)                   | no heading or figure '#intor'; did you mean 'intro'?
            ![a](cion.png)                | there is no file course/cion.png; did you mean 'coin.png'?
            ![a](../secret.png)           | cannot publish '../secret.png'
            ![a](%2E%2E/secret.png)       | cannot publish '../secret.png'
            [a](page.html)                | there is no page 'page'
            [a](run.js)                   | neither a page nor a kind of file that is published
            ![a](active.svg)              | holds a script
            ![a](https://example.org/a.png) | is on another site
            [a](javascript:go())          | cannot link to 'javascript:go()'
            <javascript:go()>             | cannot link to 'javascript:go()'
            [r]: data:text/html,x         | cannot link to 'data:text/html,x'
            """)
    void aBrokenLinkNamesItsLine(String link, String cause) {
        course.with("other.md", "")
                .with("coin.png", "")
                .with("../secret.png", "")
                .with("run.js", "");
        course.with("active.svg", "<svg xmlns:h='http://www.w3.org/1999/xhtml'><h:script/></svg>");
        assertThat(problems(() -> course.notes("## Intro\n\n" + link)))
                .startsWith("course/notes.md:3:")
                .contains(cause);
    }

    @Test
    void anEntityHidesNoScheme() {
        assertThat(problems(() -> course.notes("[a](java&#115;cript&colon;go())")))
                .contains("cannot link to");
    }

    @Test
    void anchorsOfOtherPagesAreCheckedFromTheirSummaries() {
        Page other = course.with("other.md", "## A rare event, $q$\n\n## A rare event, $q$")
                .page("other");
        Page notes = course.notes("[a](other.md#a-rare-event-q-1)\n[b](other.md#gone)");
        Summary stored = Summary.parse(file(other, Summary.FILE)).orElseThrow();
        assertThat(Pages.brokenLinks(List.of(notes), List.of(stored)))
                .map(Problem::render)
                .singleElement()
                .asString()
                .startsWith("course/notes.md:2:5: broken link: page 'other' has no heading or figure '#gone'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[a](link.txt)", "<#include \"link.txt\">"})
    void aSymbolicLinkDoesNotLeadOutside(String prose) throws IOException {
        course.with("../secret.txt", "secret").with("notes.md", "");
        Files.createSymbolicLink(course.folder().resolve("link.txt"), Path.of("../secret.txt"));
        assertThat(problems(() -> course.notes(prose)))
                .startsWith("course/notes.md:1:")
                .contains("leads outside");
    }
}

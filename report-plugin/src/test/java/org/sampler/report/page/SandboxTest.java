package org.sampler.report.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sampler.report.page.TestCourse.markdown;
import static org.sampler.report.page.TestCourse.problems;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SandboxTest {
    private TestCourse course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    @Test
    void ordinaryTemplatesRun() {
        course.with("_part.md", "part [=word]");
        String prose = """
                Really?new idea... ${x} [#1] .now
                <#assign word = "a" + "b" n = 2 * 3>
                <#list ["x", "y"] as s>[=s?upper_case]<#sep>, </#list> [=n / 4] [=1234567 + 0.5]
                <#if n gt 5><#include "_part.md"><#else>no</#if> <#noparse>[=raw] <#macro></#noparse>
                """;
        assertThat(markdown(course.notes(prose)))
                .contains("Really?new idea... ${x} [#1] .now\nX, Y 1.5 1234568\npart ab [=raw] <#macro>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            [="freemarker.template.utility.Execute"?new()("id")] | cannot use ?new
            [="a"? new]                                          | cannot use ?
            [="a"?api]                                           | cannot use ?api
            [="1"?eval]                                          | cannot use ?eval
            <@"x"?interpret/>                                    | cannot use ?interpret
            [="a"?left_pad(2000000000)]                          | cannot use ?left_pad
            [=1?string.currency]                                 | cannot use ?string
            [=.now]                                              | cannot use .now
            [=. version]                                         | cannot use . version
            [=.<#-- -->now]                                      | cannot use .
            [="[=.now]"]                                         | cannot use .now
            [="[=\\x2Enow]"]                                     | backslash
            [=(1..2000000000)[0..]?size]                         | a range can only be listed
            <#setting locale="de">                               | cannot use <#setting>
            <#macro m><@m/></#macro>                             | cannot use <#macro>
            <#assign s = "a"><#assign s = s + s>                 | cannot be built from others
            <#assign s = "a"><#assign s += s>                    | cannot be built from others
            <#assign s = "a" t = "[=s][=s]">                     | cannot be built from others
            <#list ["a"] as s><#list [s + s] as t>.</#list></#list> | cannot be built from others
            <#assign s>a</#assign>                               | cannot assign a block
            <#list 1..2000000000 as i><#-- --></#list>           | repeats too much
            <#list 1..2000000000 as meter><#assign a = 1></#list> | repeats too much
            <#list 1..2000000000 as i></#list>                   | does nothing
            <#include "../secret.txt">                           | leads outside
            <#include "gone.md">                                 | there is no file course/gone.md
            [=nothing]                                           | the template has no 'nothing'
            [="$\\pi$"]                                          | backslash
            <#if true>open                                       | template syntax: Unexpected end of file
            """)
    void aRefusalNamesItsLineAndCause(String template, String cause) {
        course.with("../secret.txt", "secret");
        assertThat(problems(() -> course.notes("Text\n" + template)))
                .startsWith("course/notes.md:2:")
                .contains(cause)
                .doesNotContain("\n", "freemarker.core");
    }

    @Test
    void outputAndNestingAreBounded() {
        String wide = "<#assign s = \"" + "x".repeat(1000) + "\"><#list 1..5000 as i>[=s]</#list>";
        assertThat(problems(() -> course.notes("[=s" + " + s".repeat(50) + "]")))
                .contains("too much arithmetic");
        assertThat(problems(() -> course.notes("[a]".repeat(100_000)))).contains("over 2,000 brackets");
        assertThat(problems(() -> course.notes(wide))).contains("writes more than");
        assertThat(problems(() -> course.notes("<#include \"notes.md\">"))).containsAnyOf("too deeply", "too much");
        assertThat(problems(() -> course.notes("[=" + "(".repeat(50_000) + "1]")))
                .contains("too deeply");
    }

    @Test
    void aMistakeInAPartNamesThatFile() {
        course.with("_part.md", "\n[=oops]");
        assertThat(problems(() -> course.notes("<#include \"_part.md\">"))).startsWith("course/_part.md:2:");
    }

    @Test
    void aLayoutIsHeldToTheSameRules() {
        course.with("layout.ftlh", "<p>\n[=.now]");
        assertThat(problems(course::pages)).startsWith("course/layout.ftlh:2:").contains(".now");
    }
}

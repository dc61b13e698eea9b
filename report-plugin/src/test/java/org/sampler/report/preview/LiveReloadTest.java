package org.sampler.report.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sampler.report.course.TestCourse.EXPERIMENT;

import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sampler.report.course.TestCourse;
import org.sampler.report.page.Browser;

class LiveReloadTest {
    @Test
    void theBrowserFollowsSavesThroughAnErrorAndBack(@TempDir Path home) throws Exception {
        var course = new TestCourse(home);
        course.save("a.properties", EXPERIMENT);
        course.save("a.md", "First words.");
        try (Browser browser = Browser.open();
                var preview = new Preview(course.settings(), course, 0)) {
            var watching = new FutureTask<Void>(() -> {
                preview.watch();
                return null;
            });
            var thread = new Thread(watching);
            thread.start();
            try {
                browser.driver().get(preview.address() + "a/");
                browser.await(() -> text(browser).contains("First words."));

                course.save("a.properties", EXPERIMENT.replace("runif", "runfi"));
                browser.await(() -> text(browser).contains("a.properties:2:"));
                assertThat(text(browser)).contains("First words.");

                course.save("a.properties", EXPERIMENT);
                course.save("a.md", "Second words.");
                browser.await(() -> text(browser).contains("Second words."));
                assertThat(text(browser)).doesNotContain("runfi");
            } finally {
                thread.interrupt();
            }
            watching.get();
        }
    }

    private static String text(Browser browser) {
        return String.valueOf(browser.script("return document.body?.innerText"));
    }
}

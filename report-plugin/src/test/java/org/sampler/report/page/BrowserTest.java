package org.sampler.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class BrowserTest {
    private static Browser browser;
    private static String site;

    @BeforeAll
    static void publish(@TempDir Path folder) {
        browser = Browser.open();
        new TestCourse(folder)
                .with("course.conf", "title = A course\norder = coins, the hull")
                .with("coins.properties", TestCourse.COINS)
                .with("coins.md", "From $5 and $10 to $\\frac{1}{3}$:\n\n$$" + "x^2 + ".repeat(40) + "1$$")
                .with("the hull.properties", """
                        title = The hull
                        seed = 1
                        normal.method = ars
                        normal.log-density = -x^2 / 2
                        normal.points = c(-1, 0.2, 1)
                        normal.samples = 100
                        figure.steps.plot = adaptation(normal, points = c(3, 5))
                        """)
                .publish(folder.resolve("any/prefix"));
        site = folder.resolve("any/prefix").toUri().toString();
    }

    @AfterAll
    static void close() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void everythingLoadedAndNoRequestLeftTheSite() {
        assertThat(browser.requests()).isNotEmpty().allMatch(url -> url.startsWith(site));
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void linksLeadThroughTheCourseAndHome() {
        browser.driver().get(site + "index.html");
        assertThat(shown(".contents .verdict")).map(WebElement::getText).containsExactly("✓ reproduced", "unchecked");
        follow(".contents a", "A step prior on pi · A course");
        follow("[rel=next]", "The hull · A course");
        follow("[rel=prev]", "A step prior on pi · A course");
        follow(".masthead a", "A course");
    }

    @Test
    void texIsTypesetInTitlesProseAndCaptions() {
        browser.driver().get(site + "coins/index.html");
        for (String place : List.of("h1 .katex", "p .katex .mfrac", ".katex-display", "figcaption .katex")) {
            assertThat(shown(place)).as(place).hasSize(1);
        }
        assertThat(shown(".katex-error")).isEmpty();
        assertThat(shown("main").get(0).getText()).contains("From $5 and $10 to");
    }

    @Test
    void theSliderStepsByKeyboardAndPrintsAsStills() {
        browser.driver().get(site + "the%20hull/index.html");
        WebElement slider = shown("input[type=range]").get(0);
        String first = shown(".frame img").get(0).getDomAttribute("src");
        assertThat(slider.getDomAttribute("aria-valuetext")).isEqualTo("3 points, at the start");
        slider.sendKeys(Keys.ARROW_RIGHT);
        assertThat(shown("output").get(0).getText()).matches("4 points, after \\d+ proposals?");
        assertThat(shown(".frame")).hasSize(1);
        assertThat(shown(".frame img").get(0).getDomAttribute("src")).isNotEqualTo(first);

        browser.driver().executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        List<String> printed =
                shown(".label, .control, nav").stream().map(WebElement::getText).toList();
        browser.driver().executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
        assertThat(printed).map(label -> label.substring(0, 8)).containsExactly("3 points", "5 points");
    }

    @Test
    void punctuationStaysWithItsFormulaAtAnyWidth() {
        browser.driver().get(site + "coins/index.html");
        assertThat(browser.script("""
        const formula = document.querySelector("main > p .math");
        const colon = document.createRange();
        colon.selectNode(formula.nextSibling);
        return Array.from({ length: 300 }, (_, i) => 60 + i).filter(width => {
          formula.closest("p").style.width = width + "px";
          return colon.getBoundingClientRect().left < formula.getBoundingClientRect().left;
        });
        """)).isEqualTo(List.of());
    }

    @Test
    void aPageFitsAPhone() {
        Map<String, Object> phone = Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", true);
        browser.driver().executeCdpCommand("Emulation.setDeviceMetricsOverride", phone);
        browser.driver().get(site + "coins/index.html");
        Object width = browser.script("return document.documentElement.scrollWidth");
        browser.driver().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        assertThat(width).isEqualTo(360L);
    }

    private static void follow(String link, String title) {
        shown(link).get(0).click();
        browser.await(() -> title.equals(browser.driver().getTitle()));
    }

    private static List<WebElement> shown(String selector) {
        return browser.driver().findElements(By.cssSelector(selector)).stream()
                .filter(WebElement::isDisplayed)
                .toList();
    }
}

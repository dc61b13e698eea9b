package org.sampler.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sampler.report.check.Spread;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.ExperimentReader;
import org.sampler.report.figure.chart.Chart;
import org.sampler.report.figure.chart.Mark;
import org.sampler.report.run.Run;
import org.sampler.report.run.Runner;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class FiguresTest {
    private static final Path GALLERY = Path.of("src/test/resources/figure/gallery.properties");
    private static final String START = """
            seed = 1
            let.z = rnorm(100)
            s.method = rejection
            s.draw.k = rbinom(1, 4, 0.5)
            s.draw.v = runif(1)
            s.draw.fixed = 3
            s.samples = 50
            """;

    @TempDir
    Path folder;

    @Test
    void everyKindGivesSmallWellFormedFilesWhateverTheLocaleOrThread() throws Exception {
        Experiment gallery = ExperimentReader.read(GALLERY, "gallery");
        assertThat(Figures.check(gallery)).isEmpty();
        assertThat(gallery.figures().stream()
                        .flatMap(figure -> FigureSpec.read(figure, new PlotReader(gallery)).panels().stream())
                        .flatMap(panel -> panel.layers().stream())
                        .map(LayerSpec::kind))
                .contains(Kind.values());
        Run run = run(gallery);
        List<Picture> pictures = Figures.draw(run);
        List<Image> images =
                pictures.stream().flatMap(picture -> picture.images().stream()).toList();
        assertThat(images).map(Image::file).doesNotHaveDuplicates();
        for (Image image : images) {
            assertThat(parse(image).getElementsByTagName("title").item(0).getTextContent())
                    .isEqualTo(image.alt());
            assertThat(image.svg()).hasSizeLessThan(40_000).doesNotContain("NaN", "Infinity");
        }
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            assertThat(Stream.of(run, run).parallel().map(Figures::draw)).containsOnly(pictures);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            plot = hsit(z)                          => 8:17: 'hsit' is not a kind of plot; did you mean 'hist'?
            plot = hist(zz)                         => did you mean 'z'?
            plot = hist(s$kk)                       => did you mean 'k'?
            plot = hist(rnorm(9))                   => 8:22: a figure may not draw
            plot = curve(x + runif(1))              => a figure may not draw
            plot = hist(z, brakes = 3)              => did you mean 'breaks'?
            plot = hist(z, xlab = 'z') ~ xlab = y   => 'xlab' is given twice
            plot = hist(z, main = z)                => put it in quotes
            plot = hist(z, col = 2)                 => chosen for you
            plot = plot(z, type = 'b')              => points() + lines()
            plot = z                                => say what to draw
            plot = hull(t)                          => there is no step 't'
            plot = hist(s)                          => as in hist(s$k)
            plot = abline(h = 1)                    => drawn over something else
            plot = hist(z) ~ xlabel = z             => 9:1: unknown key 'figure.f.xlabel'; did you mean 'xlab'?
            plot = hist(z) ~ legend = a; b          => needs 1 label but the legend has 2
            plot = hist(z) ~ log = z                => x, y or xy
            plot = hist(z) | ecdf(z) ~ xlim = ; yy  => 9:19: unknown
            """)
    void mistakesAreFoundBeforeRunning(String keys, String message) throws IOException {
        assertThat(Figures.check(withFigure(keys)))
                .map(Problem::render)
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            plot = hist(z[z > 99])                  => is empty
            plot = ecdf(c(1, 0 / 0))                => value 2 of c(1, 0 / 0) is NaN
            plot = hist(z, c(0, 1))                 => outside the breaks
            plot = hist(z, 1e9)                     => from 1 to 1000
            plot = table(1:2000)                    => 2,000 bars are too many
            plot = plot(z, 1:3)                     => give as many of each
            plot = curve(x + z)                     => one number for each x
            plot = curve(x, 2, 1)                   => cannot run from 2 to 1
            plot = curve(log(x), -2, -1)            => no value is finite
            plot = lines(sin(1:5e4), cos(1:5e4))    => too often
            plot = plot(-abs(z)) ~ log = y          => no value is positive
            plot = hist(z) ~ xlim = c(1, 0)         => the lower first
            """)
    void dataThatCannotBeDrawnGetsALocatedError(String keys, String message) throws IOException {
        Run run = run(withFigure(keys));
        assertThatThrownBy(() -> Figures.draw(run))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("test.properties:")
                .hasMessageContaining(message);
    }

    @Test
    void barsAreCountsAloneAndDensitiesUnderACurve() throws IOException {
        String hist = "plot = hist(c(0, 0.2, 0.5, 0.7), c(0, 0.5, 1))";
        assertThat(((Mark.Bars) firstMark(hist)).height()).containsExactly(3, 1);
        assertThat(((Mark.Bars) firstMark(hist + " + abline(v = 1)")).height()).containsExactly(3, 1);
        assertThat(((Mark.Bars) firstMark(hist + " + curve(x)")).height()).containsExactly(1.5, 0.5);
        assertThat(((Mark.Bars) firstMark("plot = table(c(2, 2, 2, 7)) + points(2, 1)")).height())
                .containsExactly(0.75, 0.25);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
        hist(z, prob = TRUE, main = 'a;b', xlim = c(-5, 5)) => hist(z, freq = FALSE) ~ main = a;b ~ xlim = c(-5, 5)
        plot(density(z), xlab = 'w') + curve(x, add = TRUE) => density(z) + curve(x) ~ xlab = w
        plot(dnorm, -1, 2)                                  => curve(dnorm, -1, 2)
        plot(z, type = 'l')                                 => lines(z)
        plot(3:5, c(2, 7, 1), type = 'h')                   => barplot(c(2, 7, 1), 3:5)
        plot(table(s$k) / 50)                               => barplot(table(s$k) / 50)
        """)
    void rsOtherWordsDrawTheSame(String idiom, String plain) throws IOException {
        assertThat(Figures.draw(run(withFigure("plot = " + idiom))))
                .isEqualTo(Figures.draw(run(withFigure("plot = " + plain))));
    }

    @Test
    void aScaledTableStandsAtItsValues() throws IOException {
        Mark.Dots dots = (Mark.Dots) firstMark("plot = points(table(c(0, 0, 7, 0)) / 4)");
        assertThat(dots.x()).containsExactly(0, 7);
        assertThat(dots.y()).containsExactly(0.75, 0.25);
    }

    @Test
    void aCurveOfFewPointsIsEvaluatedOnlyThere() throws IOException {
        assertThat(((Mark.Line) firstMark("plot = curve(x^2, 0, 2, n = 3)")).y())
                .containsExactly(0, 1, 4);
    }

    @Test
    void withoutStepsTheRandomVectorsAreDrawnLessTheirFarOutliers() throws IOException {
        Run run = run(read("seed = 1\nlet.grid = 1:99\nlet.u = runif(99)\nlet.y = c(u, 1e6)"));
        assertThat(Figures.draw(run))
                .map(Picture::caption)
                .containsExactly("In this run, the distribution of u and y. Not shown: 1 far outlier of y.");
    }

    @Test
    void normalQuantilesAreRs() throws IOException {
        Mark.Dots dots = (Mark.Dots) firstMark("plot = qqnorm(c(5, 1, 3))");
        assertThat(dots.x()).containsExactly(new double[] {-0.8694238, 0, 0.8694238}, within(1e-7));
        assertThat(dots.y()).containsExactly(1, 3, 5);
    }

    @Test
    void theRunningMeanEndsAtTheMeanWithinTwoErrors() throws IOException {
        Mark.Band band = (Mark.Band) chart("plot = running.mean(1e9 + c(1, 2, 3, 6))")
                .series()
                .get(1)
                .mark();
        double error = Math.sqrt(14.0 / 3 / 4);
        assertThat(band.low()[3]).isCloseTo(1e9 + 3 - 2 * error, within(1e-6));
        assertThat(band.high()[3]).isCloseTo(1e9 + 3 + 2 * error, within(1e-6));
    }

    @Test
    void aTargetIsNormalisedWhateverItsScaleOrDraws() {
        Run run = run(ExperimentReader.read(GALLERY, "gallery"));
        NormalisedTarget far = NormalisedTarget.of(run.steps().get("far"), Ranks.of(new double[] {1e6, 1e6 + 0.5}));
        assertThat(far.density(1e6)).isCloseTo(0.3989423, within(1e-3));
        assertThat(far.quantile(0.975)).isCloseTo(1e6 + 1.959964, within(0.01));
        NormalisedTarget counts = NormalisedTarget.of(run.steps().get("counts"), Ranks.of(new double[] {2, 3}));
        assertThat(counts.density(0)).isCloseTo(StrictMath.exp(-3), within(1e-9));
        assertThat(counts.quantile(0.9)).isEqualTo(5);
    }

    @Test
    void theSliderAddsAPointAtATime() throws IOException {
        Picture slider = Figures.draw(run(read("""
                seed = 1
                s.method = ars
                s.log-density = -x^2 / 2
                s.points = c(-1, 0.5, 2)
                s.samples = 500
                figure.f.plot = adaptation(s, c(3, 6))
                """))).get(0);
        assertThat(slider.frames())
                .map(frame -> frame.label().substring(0, 8))
                .containsExactly("3 points", "4 points", "5 points", "6 points");
        assertThat(slider.frames()).map(Frame::still).containsExactly(true, false, false, true);
    }

    @Test
    void withoutFiguresEachVariableThatVariesIsDrawn() throws IOException {
        assertThat(Figures.draw(run(read(START)))).singleElement().satisfies(picture -> {
            assertThat(picture.name()).isEqualTo("s-accepted");
            assertThat(picture.caption()).isEqualTo("In 50 accepted trials, the distribution of k and v.");
        });
    }

    @Test
    void simpleTexInALabelBecomesUnicode() {
        assertThat(Labels.plain("$\\frac{x_i - \\mu}{\\sqrt{n}} \\le 10^{-3}$")).isEqualTo("(xᵢ - μ)/√n ≤ 10⁻³");
    }

    @Test
    void labelsStayText() throws Exception {
        Image image = Figures.draw(run(withFigure(
                        "plot = hist(z) ~ xlab = </text><b a=\"&amp;\\u0001 $\\hat\\pi_1$ $5 ~ alt = ]]><i>")))
                .get(0)
                .images()
                .get(0);
        assertThat(parse(image).getDocumentElement().getTextContent())
                .contains("</text><b a=\"&amp;  π\u0302₁ $5", "]]><i>");
    }

    @Test
    void aSpreadMarksThePublishedNumberEvenFarOutside() {
        Image image = Figures.spread("../mean", List.of(new Spread(9, new double[] {1, 2, 2.5, Double.NaN})))
                .images()
                .get(0);
        assertThat(image.file()).isEqualTo("check-_2e_2e_2fmean.svg");
        assertThat(image.svg()).contains(">published 9<", ">8<", "is above 3 of them");
    }

    private Mark firstMark(String keys) throws IOException {
        return chart(keys).series().get(0).mark();
    }

    private Chart chart(String keys) throws IOException {
        Experiment experiment = withFigure(keys);
        FigureSpec figure = FigureSpec.read(experiment.figures().get(0), new PlotReader(experiment));
        return Panel.draw(figure.panels().get(0), run(experiment)).chart();
    }

    /** A tilde separates the keys. */
    private Experiment withFigure(String keys) throws IOException {
        return read(START + "figure.f." + keys.replace(" ~ ", "\nfigure.f."));
    }

    private Experiment read(String text) throws IOException {
        return ExperimentReader.read(Files.writeString(folder.resolve("test.properties"), text), "test.properties");
    }

    private static Run run(Experiment experiment) {
        return new Runner(1, line -> {}).run(experiment);
    }

    private static Document parse(Image image) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(image.svg())));
    }
}

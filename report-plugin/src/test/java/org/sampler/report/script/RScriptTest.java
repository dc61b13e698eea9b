package org.sampler.report.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sampler.expression.Vector;
import org.sampler.report.experiment.Check;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.ExperimentReader;
import org.sampler.report.experiment.Generator;
import org.sampler.report.experiment.Method;
import org.sampler.report.experiment.Statement;
import org.sampler.report.run.Exports;
import org.sampler.report.run.Run;
import org.sampler.report.run.Runner;

class RScriptTest {
    private static final Path RESOURCES = Path.of("src/test/resources");

    @TempDir
    Path folder;

    /** The checks of the files under {@code script/} only say what to print: their expected values are never read. */
    static List<Path> experiments() throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path root :
                List.of(RESOURCES.resolve("acceptance"), RESOURCES.resolve("script"), Path.of("../examples"))) {
            try (Stream<Path> tree = Files.walk(root)) {
                tree.filter(file -> file.toString().endsWith(".properties"))
                        .sorted()
                        .filter(RScriptTest::suitsR)
                        .forEach(files::add);
            }
        }
        return files;
    }

    private static boolean suitsR(Path file) {
        Experiment experiment = ExperimentReader.read(file, file.toString());
        return experiment.generator() == Generator.R
                && experiment.statements().stream()
                        .noneMatch(statement ->
                                statement instanceof Statement.Step step && step.method() instanceof Method.Hull);
    }

    @ParameterizedTest
    @MethodSource("experiments")
    void printsOurValuesInR(Path file) throws IOException, InterruptedException {
        assumeTrue("true".equals(System.getenv("CI")) || isOnPath("Rscript"), "R is not installed");
        Run run = run(file);
        List<String> lines = inR(run);
        List<Check> checks = run.experiment().checks();
        assertThat(lines).hasSameSizeAs(checks);
        for (int i = 0; i < checks.size(); i++) {
            String label = checks.get(i).name() + " = ";
            assertThat(lines.get(i)).startsWith(label);
            String[] printed = lines.get(i).substring(label.length()).strip().split(" ", -1);
            double[] ours = ((Vector) run.evaluate(checks.get(i).value())).toArray();
            assertThat(printed).as(label).hasSize(ours.length);
            for (int k = 0; k < ours.length; k++) {
                double theirs = Double.parseDouble(
                        printed[k].replace("TRUE", "1").replace("FALSE", "0").replace("Inf", "Infinity"));
                assertThat(theirs).as(label).isCloseTo(ours[k], within(5.1e-7 * Math.abs(ours[k])));
            }
        }
    }

    @Test
    void printsAsManyDigitsAsWerePublished() {
        assertThat(RScript.of(run(RESOURCES.resolve("script/options.properties")))
                        .orElseThrow())
                .contains("# Published: 0.123456789012\nreport(\"stream\", last, digits = 12)\n");
    }

    @Test
    void writesABatchAsVectorisedR() {
        assertThat(RScript.of(run(RESOURCES.resolve("acceptance/published/poll.properties")))
                        .orElseThrow())
                .contains("p <- rbeta(size, 45, 55)", "y <- rbinom(size, 50, p)", "chosen <- which(y == 30)");
    }

    @Test
    void offersNothingThatRWouldDrawDifferently() throws IOException {
        Path fast =
                Files.writeString(folder.resolve("fast.properties"), "generator = fast\nseed = 1\nlet.a = runif(1)\n");
        assertThat(RScript.of(run(fast))).isEmpty();
        assertThat(RScript.of(run(RESOURCES.resolve("acceptance/sources/chord-envelopes.properties"))))
                .isEmpty();
    }

    private static Run run(Path file) {
        return new Runner(1, line -> {}).run(ExperimentReader.read(file, file.toString()));
    }

    private List<String> inR(Run run) throws IOException, InterruptedException {
        for (Map.Entry<String, String> data : Exports.data(run.experiment()).entrySet()) {
            Files.createDirectories(folder.resolve(data.getKey()).getParent());
            Files.writeString(folder.resolve(data.getKey()), data.getValue());
        }
        String script = RScript.of(run).orElseThrow();
        Files.writeString(folder.resolve("script.R"), script);
        Process r = new ProcessBuilder("Rscript", "--vanilla", "--default-packages=stats,utils", "script.R")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(r.getInputStream().readAllBytes(), UTF_8);
        assertThat(r.waitFor()).as("%s%n%s", script, output).isZero();
        return output.lines().toList();
    }

    private static boolean isOnPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(directory -> new File(directory, program).canExecute());
    }
}

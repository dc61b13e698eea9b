package org.sampler;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's first Java block holds the imports. Each later one is an example, followed by what it prints. */
class LibraryManualTest {
    @Test
    void everyExamplePrintsWhatTheManualShows(@TempDir Path folder) throws Exception {
        String manual = Files.readString(Path.of("../docs/library.md"));
        List<String> code = blocks(manual, "java");
        List<String> printed = blocks(manual, "text");
        assertThat(printed).isNotEmpty().hasSize(code.size() - 1);

        String examples = code.stream()
                .skip(1)
                .map(example -> "{" + example.replace("System.out.printf", "out.format") + "}")
                .collect(Collectors.joining());
        Path source = Files.writeString(
                folder.resolve("Examples.java"),
                code.get(0) + "public class Examples { public static void run(java.util.Formatter out) {" + examples
                        + "}}");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", "target/classes", source.toString()))
                .isZero();

        Formatter out = new Formatter(Locale.ROOT);
        try (var loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Examples").getMethod("run", Formatter.class).invoke(null, out);
        }
        assertThat(out.toString()).isEqualToNormalizingNewlines(String.join("", printed));
    }

    private static List<String> blocks(String markdown, String language) {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(markdown)
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}

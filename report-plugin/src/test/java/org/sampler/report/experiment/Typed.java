package org.sampler.report.experiment;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Experiments typed into a test. */
public final class Typed {
    private Typed() {}

    public static Path save(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Experiment read(Path folder, String text) {
        return ExperimentReader.read(save(folder, "e.properties", text), "e.properties");
    }

    /** The text of an acceptance file, such as {@code published/poll}. */
    public static String acceptance(String name) {
        return TextFiles.read(Path.of("src/test/resources/acceptance", name + ".properties"), name);
    }
}

package org.sampler.report.experiment;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Source;

/** Reads the files that users write. */
public final class TextFiles {
    private static final int MEGABYTE = 1 << 20;
    private static final int TYPED_TEXT_MEGABYTES = 2;

    private TextFiles() {}

    /** The text of a UTF-8 file, with no byte-order mark, {@code \n} line endings and composed accents. */
    public static String read(Path file, String shownAs) {
        return read(file, shownAs, TYPED_TEXT_MEGABYTES);
    }

    static String read(Path file, String shownAs, int mostMegabytes) {
        Position start = new Position(shownAs, 1, 1);
        try {
            if (Files.size(file) > (long) mostMegabytes * MEGABYTE) {
                throw new ProblemException(
                        start, "this file is over the limit of " + mostMegabytes + " MB; shorten it");
            }
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                    .replace("\uFEFF", "")
                    .replace("\r\n", "\n")
                    .replace('\r', '\n');
            requireDecoded(text, shownAs);
            return Normalizer.normalize(text, Normalizer.Form.NFC);
        } catch (IOException e) {
            throw new ProblemException(start, "cannot read this file; check that it exists and may be read");
        }
    }

    private static void requireDecoded(String text, String shownAs) {
        Matcher undecoded = Pattern.compile("[\\x{FFFD}\\x00]").matcher(text);
        if (undecoded.find()) {
            Position at = Source.of(text).positions().apply(undecoded.start());
            throw new ProblemException(
                    new Position(shownAs, at.line(), at.column()), "this is not UTF-8 text; save the file as UTF-8");
        }
    }
}

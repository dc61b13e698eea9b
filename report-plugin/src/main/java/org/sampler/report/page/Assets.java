package org.sampler.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The style sheet, script and KaTeX that all pages share. */
final class Assets {
    private static final String WEBJAR = "/META-INF/resources/webjars/katex/0.18.11/";

    private Assets() {}

    static SortedMap<String, byte[]> shared() {
        return new TreeMap<>(Loaded.FILES);
    }

    /** One of this package's resources, whatever line endings the checkout gave it. */
    static String text(String name) {
        return new String(bytes(name), UTF_8).replace("\r\n", "\n");
    }

    private static byte[] bytes(String name) {
        try (InputStream stream = Objects.requireNonNull(Assets.class.getResourceAsStream(name), name)) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Read on first use. */
    private static final class Loaded {
        static final SortedMap<String, byte[]> FILES = new TreeMap<>();

        static {
            FILES.put("assets/sampler.css", text("sampler.css").getBytes(UTF_8));
            FILES.put("assets/sampler.js", text("sampler.js").getBytes(UTF_8));
            FILES.put("assets/katex/LICENSE", bytes(WEBJAR + "LICENSE"));
            katex("katex.min.js");
            Pattern.compile("fonts/[\\w-]+\\.woff2")
                    .matcher(new String(katex("katex.min.css"), UTF_8))
                    .results()
                    .map(MatchResult::group)
                    .forEach(Loaded::katex);
        }

        private static byte[] katex(String file) {
            byte[] bytes = bytes(WEBJAR + "dist/" + file);
            FILES.put("assets/katex/" + file, bytes);
            return bytes;
        }
    }
}

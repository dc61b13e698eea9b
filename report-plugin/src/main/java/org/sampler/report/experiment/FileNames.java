package org.sampler.report.experiment;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;

/**
 * Names with accents that mean the same file everywhere. A path's text depends on the locale, but its URI is always
 * UTF-8; and macOS may store an accent apart from its letter.
 */
public final class FileNames {
    private FileNames() {}

    /** The file at a path, written with {@code /}, below a folder. */
    public static Path resolve(Path folder, String path) {
        if (US_ASCII.newEncoder().canEncode(path)) {
            return folder.resolve(path);
        }
        Path composed = below(folder, Normalizer.normalize(path, Normalizer.Form.NFC));
        Path decomposed = below(folder, Normalizer.normalize(path, Normalizer.Form.NFD));
        return Files.exists(composed) || !Files.exists(decomposed) ? composed : decomposed;
    }

    /** The last part of a file's path. */
    public static String name(Path file) {
        String path = absolute(file);
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The path of a file from a folder that holds it. */
    public static String relative(Path folder, Path file) {
        return absolute(file).substring(absolute(folder).length()).replaceFirst("^/", "");
    }

    /** Whether a file lies outside a folder, by its path or through a link. */
    public static boolean leadsOutside(Path folder, Path file) {
        if (!file.toAbsolutePath()
                .normalize()
                .startsWith(folder.toAbsolutePath().normalize())) {
            return true;
        }
        try {
            return !file.toRealPath().startsWith(folder.toRealPath());
        } catch (IOException absent) {
            return false;
        }
    }

    /** A path as part of a URL. */
    public static String encoded(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    private static String absolute(Path file) {
        return Normalizer.normalize(file.toUri().getPath(), Normalizer.Form.NFC).replaceFirst("/$", "");
    }

    private static Path below(Path folder, String path) {

        try {
            return Path.of(URI.create(folder.toUri().toString().replaceFirst("/?$", "/") + encoded(path)));
        } catch (IllegalArgumentException e) {
            throw new InvalidPathException(path, "it holds a character that file names cannot");
        }
    }
}

package org.sampler.report.site;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files so that a reader, or a run after a crash, finds the old content or the new and never a part. */
public final class AtomicFiles {
    private static final String PREFIX = ".sampler-";
    private static final String SUFFIX = ".tmp";

    private AtomicFiles() {}

    /** Replaces the file, or a link in its place, creating the folders above it. */
    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, bytes, parent(file));
    }

    static void write(Path file, byte[] bytes, Path draftFolder) throws IOException {
        Path parent = parent(file);
        if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        // Files.createTempFile would leave the page unreadable to a web server.
        Path draft = draftFolder.resolve(
                PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX);
        try {
            Files.write(draft, bytes, CREATE_NEW);
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Removes what killed runs left in the folder, and tells whether there was anything. */
    static boolean removeDrafts(Path folder) throws IOException {
        boolean found = false;
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, AtomicFiles::isDraft)) {
            for (Path draft : drafts) {
                found |= Files.deleteIfExists(draft);
            }
        }
        return found;
    }

    private static boolean isDraft(Path file) {
        String name = file.getFileName().toString();
        return name.startsWith(PREFIX) && name.endsWith(SUFFIX);
    }

    private static Path parent(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }
}

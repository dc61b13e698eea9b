package org.sampler.report.preview;

import static java.nio.file.FileVisitOption.FOLLOW_LINKS;
import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Finds the files that change under a folder by comparing listings. The operating system's events only say when to
 * look, because they come seconds late on macOS and never on some network and container mounts.
 */
final class FolderWatcher implements AutoCloseable {
    private static final long LOOK_EVERY_MILLIS = 250;
    /** Editors save in several steps. */
    private static final long SETTLE_MILLIS = 8;

    private record Stamp(long size, FileTime modified) {}

    private final Path root;
    private final List<Path> ignored;
    private final WatchService events;
    private Map<Path, Stamp> listing;

    FolderWatcher(Path root, List<Path> ignored) throws IOException {
        this.root = root;
        this.ignored = ignored;
        events = root.getFileSystem().newWatchService();
        listing = list();
    }

    /** Waits until files have been added, changed or removed since the last call, and returns them. */
    SortedSet<Path> awaitChanges() throws IOException, InterruptedException {
        var changed = new TreeSet<Path>();
        while (changed.isEmpty()) {
            WatchKey key = events.poll(LOOK_EVERY_MILLIS, MILLISECONDS);
            if (key != null) {
                Thread.sleep(SETTLE_MILLIS);
            }
            for (; key != null; key = events.poll()) {
                key.pollEvents();
                key.reset();
            }
            Map<Path, Stamp> before = listing;
            listing = list();
            changed.addAll(before.keySet());
            changed.addAll(listing.keySet());
            changed.removeIf(file -> Objects.equals(before.get(file), listing.get(file)));
        }
        return changed;
    }

    @Override
    public void close() throws IOException {
        events.close();
    }

    private Map<Path, Stamp> list() throws IOException {
        var files = new HashMap<Path, Stamp>();
        Files.walkFileTree(root, Set.of(FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                if (!folder.equals(root)
                        && (isScratch(folder) || ignored.contains(folder) || Files.isSymbolicLink(folder))) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                try {
                    folder.register(events, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
                } catch (IOException noEvents) {
                    // Its changes are still found, at the next look.
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isScratch(file)) {
                    files.put(file, new Stamp(attributes.size(), attributes.lastModifiedTime()));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException vanishedOrUnreadable) {
                return FileVisitResult.CONTINUE;
            }
        });
        return files;
    }

    /** Hidden files, and the backups and swap files of editors. */
    private static boolean isScratch(Path file) {
        String name = file.getFileName().toString();
        return name.startsWith(".") || name.startsWith("#") || name.endsWith("~");
    }
}

package org.sampler.report.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.sampler.report.site.SiteException;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** Collects whatever goes wrong with one page, or with the course, so that the rest of the work can go on. */
final class Problems {
    /** Work that gives a value. */
    interface Task<T> {
        T get() throws IOException;
    }

    /** Work that gives none. */
    interface Action {
        void run() throws IOException;
    }

    private final Position whole;
    private final Console console;
    private final List<Problem> all = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private boolean outOfMemory;

    /** A failure that names no place is blamed on this file. */
    Problems(String file, Console console) {
        this.whole = new Position(file, 1, 1);
        this.console = console;
    }

    /** The task's value, or nothing after noting why it failed. */
    <T> Optional<T> attempt(Task<T> task) {
        try {
            return Optional.of(task.get());
        } catch (ProblemException e) {
            addAll(e.problems());
        } catch (CourseException e) {
            add(Objects.requireNonNull(e.getMessage()));
        } catch (IOException e) {
            add(describe(e));
        } catch (UncheckedIOException e) {
            add(describe(Objects.requireNonNull(e.getCause())));
        } catch (InvalidPathException e) {
            add(e.getInput() + ": this system cannot name such a file (" + e.getReason() + "); rename it");
        } catch (OutOfMemoryError e) {
            outOfMemory = true;
            add(whole.file() + ": ran out of memory with "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB; keep fewer draws, or allow more, as with MAVEN_OPTS=-Xmx8g");
        } catch (RuntimeException | StackOverflowError e) {
            console.debug(e);
            add(whole.file() + ": a fault in Sampler, not in your files: " + e
                    + "; please report it, with the details that mvn -X prints");
        }
        return Optional.empty();
    }

    void run(Action action) {
        attempt(() -> {
            action.run();
            return true;
        });
    }

    void add(String line) {
        all.add(new Problem(whole, line));
        lines.add(line);
    }

    void addAll(List<Problem> problems) {
        all.addAll(problems);
        problems.forEach(problem -> lines.add(problem.render()));
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    boolean ranOutOfMemory() {
        return outOfMemory;
    }

    List<Problem> all() {
        return List.copyOf(all);
    }

    List<String> lines() {
        return List.copyOf(lines);
    }

    private String describe(IOException e) {
        if (e instanceof SiteException) {
            return Objects.requireNonNull(e.getMessage());
        }
        if (!(e instanceof FileSystemException failure)) {
            return whole.file() + ": a file could not be read or written: " + e.getMessage();
        }
        String cause = failure.getReason();
        if (e instanceof AccessDeniedException) {
            cause =
                    "permission denied; change its permissions or those of its folder, or close the program that has it open";
        } else if (e instanceof NoSuchFileException) {
            cause = "no such file or folder";
        } else if (e instanceof FileAlreadyExistsException || e instanceof NotDirectoryException) {
            cause = "a folder is needed here, but this is a file; move it, or choose another folder";
        }
        return failure.getFile() + ": " + Objects.requireNonNullElse(cause, "could not be read or written");
    }
}

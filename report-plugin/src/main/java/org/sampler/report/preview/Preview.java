package org.sampler.report.preview;

import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.sampler.report.course.Console;
import org.sampler.report.course.Course;
import org.sampler.report.course.CourseException;
import org.sampler.report.course.Result;
import org.sampler.report.course.Settings;

/** Keeps a site, and the browsers that show it, in step with its experiments. */
public final class Preview implements AutoCloseable {
    private static final int HIGHEST_PORT = 65_535;

    private final Settings settings;
    private final Console console;
    private final Course course;
    private final PreviewServer server;
    private List<String> lastSummary = List.of();

    /** Port 0 means any free one. */
    public Preview(Settings settings, Console console, int port) throws IOException {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new CourseException("sampler.port is " + port + "; give 1 to 65535, or 0 for any free port");
        }
        this.settings = settings;
        this.console = console;
        course = new Course(settings, console);
        course.requireSite();
        try {
            server = new PreviewServer(settings.site(), port);
        } catch (BindException e) {
            throw new CourseException("Cannot serve on port " + port + " (" + e.getMessage()
                    + "); choose another with -Dsampler.port=N, or 0 for any free port");
        }
    }

    public URI address() {
        return server.address();
    }

    /** Builds the site, then rebuilds it on every change until this thread is interrupted. */
    public void watch() throws IOException {
        try (var watcher = new FolderWatcher(settings.experiments(), List.of(settings.site(), settings.reports()))) {
            rebuild(course::preview);
            console.info("Serving " + address() + " and watching " + settings.shown(settings.experiments())
                    + ". Stop with Ctrl+C");
            while (true) {
                Collection<Path> changed = watcher.awaitChanges();
                rebuild(() -> course.refresh(changed));
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        server.close();
    }

    private void rebuild(Supplier<Result> build) {
        long start = System.nanoTime();
        Result result = build.get();
        server.publish(result.problems());
        result.summary().stream().filter(line -> !lastSummary.contains(line)).forEach(console::info);
        result.problems().forEach(console::warn);
        console.info("Built in " + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) + " ms");
        lastSummary = result.summary();
    }
}

package org.sampler.report.maven;

import java.io.IOException;
import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.sampler.report.course.Console;
import org.sampler.report.course.Result;
import org.sampler.report.course.Settings;
import org.sampler.report.preview.Preview;

/** Serves the site to this machine, rebuilds it when a file is saved and reloads the browser. Runs until stopped. */
@Mojo(name = "preview", requiresProject = false, aggregator = true, threadSafe = true)
public final class PreviewMojo extends CourseMojo {
    /** The port on localhost; 0 means any free one. */
    @Parameter(property = "sampler.port", defaultValue = "8000")
    private int port;

    @Override
    Result run(Settings settings, Console console) throws IOException {
        try (var preview = new Preview(settings, console, port)) {
            preview.watch();
        }
        return new Result(List.of(), List.of(), false);
    }
}

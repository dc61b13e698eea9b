package org.sampler.report.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.sampler.report.course.Console;
import org.sampler.report.course.CourseException;
import org.sampler.report.course.Result;
import org.sampler.report.course.Settings;

/** What every goal shares: the course's folders, and turning a result into a log and a verdict on the build. */
public abstract class CourseMojo extends AbstractMojo {
    /** The folder of experiments: NAME.properties files, with their prose and data. */
    @Parameter(property = "sampler.experiments", defaultValue = "experiments")
    private File experiments;

    /** The folder of the rendered site. */
    @Parameter(property = "sampler.site", defaultValue = "site")
    private File site;

    /** The folder for JUnit XML, one file for each experiment. */
    @Parameter(property = "sampler.reports", defaultValue = "target/sampler-reports")
    private File reports;

    /** The experiments to work on, by name, separated by commas. All of them by default. */
    @Parameter(property = "sampler.only")
    private List<String> only = List.of();

    /** How many threads to use; 0 means one for each core. It never changes a result. */
    @Parameter(property = "sampler.threads", defaultValue = "0")
    private int threads;

    /** Skips the goal. */
    @Parameter(property = "sampler.skip", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${session.executionRootDirectory}", readonly = true)
    private File base;

    abstract Result run(Settings settings, Console console) throws IOException;

    @Override
    public final void execute() throws MojoFailureException {
        if (skip) {
            getLog().info("Skipped, as sampler.skip is set");
            return;
        }
        Result result;
        try {
            var settings = new Settings(base.toPath(), experiments.toPath(), site(), reports.toPath(), only, threads);
            result = run(settings, new MavenConsole(getLog()));
        } catch (CourseException | IOException e) {
            getLog().debug(e);
            throw new MojoFailureException(e.getMessage());
        }
        result.summary().forEach(getLog()::info);
        if (!result.passed()) {
            var lines = new ArrayList<>(result.problems());
            lines.add(0, lines.size() == 1 ? "1 problem" : lines.size() + " problems");
            throw new MojoFailureException(String.join("\n", lines) + "\n" + remedy(result));
        }
    }

    Path site() {
        return site.toPath();
    }

    /** The last words of a failure. */
    String remedy(Result result) {
        return "";
    }

    final boolean isSkipped() {
        return skip;
    }
}

package org.sampler.report.maven;

import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.sampler.report.course.Console;
import org.sampler.report.course.Result;
import org.sampler.report.course.Settings;
import org.sampler.report.course.Starter;

/** Starts a course in this folder: a POM, one experiment with prose, and settings for git. Overwrites nothing. */
@Mojo(name = "init", requiresProject = false, aggregator = true, threadSafe = true)
public final class InitMojo extends CourseMojo {
    @Parameter(defaultValue = "${plugin.version}", readonly = true)
    private String version;

    @Override
    Result run(Settings settings, Console console) {
        return Starter.init(settings, console, version);
    }
}

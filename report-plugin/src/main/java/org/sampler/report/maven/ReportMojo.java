package org.sampler.report.maven;

import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.sampler.report.course.Console;
import org.sampler.report.course.Course;
import org.sampler.report.course.Result;
import org.sampler.report.course.Settings;

/** Runs and checks the experiments, and writes the site. A mismatch fails the build once its page is written. */
@Mojo(
        name = "report",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresProject = false,
        aggregator = true,
        threadSafe = true)
public final class ReportMojo extends CourseMojo {
    @Override
    Result run(Settings settings, Console console) {
        return new Course(settings, console).report();
    }
}

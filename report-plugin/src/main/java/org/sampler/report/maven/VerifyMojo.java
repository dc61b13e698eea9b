package org.sampler.report.maven;

import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.sampler.report.course.Console;
import org.sampler.report.course.Course;
import org.sampler.report.course.Result;
import org.sampler.report.course.Settings;

/** Runs the experiments and checks their numbers. Writes no site. */
@Mojo(
        name = "verify",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresProject = false,
        aggregator = true,
        threadSafe = true)
public final class VerifyMojo extends CourseMojo {
    @Override
    Result run(Settings settings, Console console) {
        return new Course(settings, console).verify();
    }
}

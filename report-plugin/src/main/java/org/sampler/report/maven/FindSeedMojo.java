package org.sampler.report.maven;

import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.sampler.report.course.Console;
import org.sampler.report.course.Course;
import org.sampler.report.course.Result;
import org.sampler.report.course.Settings;

/** Searches for the seed under which an experiment's published numbers hold, and prints the line to paste. Edits nothing. */
@Mojo(name = "find-seed", requiresProject = false, aggregator = true, threadSafe = true)
public final class FindSeedMojo extends CourseMojo {
    /** The first seed to try, after the habitual ones. */
    @Parameter(property = "sampler.from", defaultValue = "0")
    private long from;

    /** The last seed to try. */
    @Parameter(property = "sampler.to", defaultValue = "1000000")
    private long to;

    @Override
    Result run(Settings settings, Console console) {
        return new Course(settings, console).findSeed(from, to);
    }
}

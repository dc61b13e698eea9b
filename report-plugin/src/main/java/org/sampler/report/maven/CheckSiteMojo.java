package org.sampler.report.maven;

import java.util.Properties;
import java.util.TreeSet;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.sampler.report.course.Console;
import org.sampler.report.course.Course;
import org.sampler.report.course.Result;
import org.sampler.report.course.Settings;

/** Runs and checks the experiments, and fails unless the site is what the goal report would write. Changes nothing in it. */
@Mojo(
        name = "check-site",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresProject = false,
        aggregator = true,
        threadSafe = true)
public final class CheckSiteMojo extends CourseMojo {
    @Parameter(defaultValue = "${session.userProperties}", readonly = true)
    private Properties typed;

    @Parameter(defaultValue = "${session.request.projectPresent}", readonly = true)
    private boolean hasPom;

    @Parameter(defaultValue = "${plugin.groupId}:${plugin.artifactId}:${plugin.version}", readonly = true)
    private String coordinates;

    @Override
    Result run(Settings settings, Console console) {
        return new Course(settings, console).checkSite();
    }

    @Override
    String remedy(Result result) {
        if (!result.stale()) {
            return "";
        }
        var command = new StringBuilder("mvn " + (hasPom ? "sampler" : coordinates) + ":report");
        for (String name : new TreeSet<>(typed.stringPropertyNames())) {
            if (name.startsWith("sampler.")) {
                String option = "-D" + name + "=" + typed.getProperty(name);
                command.append(' ').append(option.contains(" ") ? '"' + option + '"' : option);
            }
        }
        return "To bring the site up to date, run: " + command + "\n";
    }
}

package org.sampler.report.course;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.sampler.report.experiment.FileNames;

/**
 * Where a course is, and how much of it to build.
 *
 * @param base the folder that the other paths, and those in messages, are relative to
 * @param only the names of the pages to build; none means all
 * @param threads how many to use; 0 means one for each core
 */
public record Settings(Path base, Path experiments, Path site, Path reports, List<String> only, int threads) {
    public Settings {
        if (threads < 0) {
            throw new CourseException("sampler.threads is " + threads + "; give 1 or more, or 0 to use every core");
        }
        base = base.toAbsolutePath().normalize();
        experiments = base.resolve(experiments).normalize();
        site = base.resolve(site).normalize();
        reports = base.resolve(reports).normalize();
        only = only.stream().map(String::strip).filter(name -> !name.isEmpty()).toList();
        threads = threads == 0 ? Runtime.getRuntime().availableProcessors() : threads;
    }

    /** The path as messages name it. */
    public String shown(Path path) {
        String shown = path.startsWith(base)
                ? FileNames.relative(base, path)
                : path.toString().replace(File.separatorChar, '/');
        return shown.isEmpty() ? "." : shown;
    }
}

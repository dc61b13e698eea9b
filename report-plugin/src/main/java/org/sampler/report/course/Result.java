package org.sampler.report.course;

import java.util.List;

/**
 * How a goal ended.
 *
 * @param summary the closing lines, one for each experiment
 * @param problems everything that fails the build, ready to print
 * @param stale whether some of the problems are files that writing the site would put right
 */
public record Result(List<String> summary, List<String> problems, boolean stale) {
    Result(List<String> summary, List<String> problems) {
        this(summary, problems, false);
    }

    public boolean passed() {
        return problems.isEmpty();
    }
}

package org.sampler.report.maven;

import org.apache.maven.plugin.logging.Log;
import org.sampler.report.course.Console;

/** Sends progress to Maven's log. */
record MavenConsole(Log log) implements Console {
    @Override
    public void info(String line) {
        log.info(line);
    }

    @Override
    public void warn(String line) {
        log.warn(line);
    }

    @Override
    public void debug(Throwable fault) {
        log.debug(fault);
    }
}

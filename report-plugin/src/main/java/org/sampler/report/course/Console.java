package org.sampler.report.course;

/** Where progress goes. Called from several threads. */
public interface Console {
    void info(String line);

    void warn(String line);

    /** A fault of Sampler's own, whose stack trace only a bug report needs. */
    void debug(Throwable fault);
}

package org.sampler.report.page;

import java.io.Writer;
import org.sampler.syntax.ProblemException;

/** Collects a template's output, and stops one that writes too much. */
final class BoundedWriter extends Writer {
    static final int PROSE = 500_000;

    private final StringBuilder text = new StringBuilder();
    private final int limit;

    BoundedWriter(int limit) {
        this.limit = limit;
    }

    @Override
    public void write(char[] characters, int offset, int length) {
        if (length > limit - text.length()) {
            throw new ProblemException(
                    Templates.here(), "the template writes more than " + limit + " characters; split the page");
        }
        text.append(characters, offset, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}

    @Override
    public String toString() {
        return text.toString();
    }
}

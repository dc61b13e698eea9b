package org.sampler.report.course;

/** A mistake that is in no one experiment and stops the whole goal. The message gives the cause and the remedy. */
public final class CourseException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CourseException(String message) {
        super(message, null, false, false);
    }
}

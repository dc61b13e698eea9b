package org.sampler.rejection;

/** A run that cannot give a correct sample. The message has the cause and a remedy. */
public final class RejectionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The input to change. */
    public enum Culprit {
        PLAN,
        CONDITION,
        DRAW,
        TARGET,
        PROPOSAL,
        PROPOSAL_DENSITY,
        BOUND
    }

    private final Culprit culprit;

    RejectionException(Culprit culprit, String message) {
        super(message);
        this.culprit = culprit;
    }

    /** The message, which is never null. */
    public String explanation() {
        return String.valueOf(getMessage());
    }

    public Culprit culprit() {
        return culprit;
    }
}

package org.sampler.syntax;

/** A mistake in the user's input: where it is, its cause and what to try. */
public record Problem(Position at, String message) {
    /** For example: {@code beta.properties:7:18: unknown function 'dnrom'; did you mean 'dnorm'?} */
    public String render() {
        return at + ": " + message;
    }
}

package org.sampler.syntax;

import java.util.List;
import java.util.stream.Collectors;

/** Carries mistakes in the user's input. It has no stack trace, as the fault is not in the code. */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    public ProblemException(Position at, String message) {
        this(List.of(new Problem(at, message)));
    }

    public ProblemException(List<Problem> problems) {
        super(problems.stream().map(Problem::render).collect(Collectors.joining("\n")), null, false, false);
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}

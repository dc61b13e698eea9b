package org.sampler.report.experiment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** Gathers mistakes, so that an author hears of them all at once. */
final class Mistakes {
    private static final int MOST_SHOWN = 30;

    private final Set<Problem> found = new LinkedHashSet<>();

    boolean isEmpty() {
        return found.isEmpty();
    }

    /** Whether there are more than will be shown, so that looking further is wasted. */
    boolean isFull() {
        return found.size() >= MOST_SHOWN;
    }

    void add(Position at, String message) {
        found.add(new Problem(at, message));
    }

    void addAll(List<Problem> problems) {
        found.addAll(problems);
    }

    void attempt(Runnable work) {
        try {
            work.run();
        } catch (ProblemException e) {
            addAll(e.problems());
        }
    }

    /** The result of some work, or nothing when it had problems. */
    <T> Optional<T> collect(Supplier<T> work) {
        List<T> result = new ArrayList<>();
        attempt(() -> result.add(work.get()));
        return result.stream().findFirst();
    }

    /** Throws the problems in the order of their lines, those of the main file first. */
    void throwIfAny(String mainFile) {
        if (!found.isEmpty()) {
            throw new ProblemException(found.stream()
                    .sorted(Comparator.comparing(
                                    (Problem problem) -> !problem.at().file().equals(mainFile))
                            .thenComparingInt(problem -> problem.at().line()))
                    .limit(MOST_SHOWN)
                    .toList());
        }
    }
}

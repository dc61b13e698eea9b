package org.sampler.report.script;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a step repeats. Accept-reject is rejection with two draws and a particular test.
 *
 * @param test absent when every trial is accepted
 * @param then drawn after acceptance
 * @param kept the variables that are recorded for accepted trials
 * @param all those that are recorded for every trial
 */
record Trial(List<Formula> draws, @Nullable Formula test, List<Formula> then, List<String> kept, List<String> all) {
    /** Variables that are mentioned before they are drawn, where they still mean what they do outside the step. */
    List<String> shadowing() {
        List<String> shadowing = new ArrayList<>();
        Set<String> mentioned = new HashSet<>();
        for (Formula formula : Stream.of(draws.stream(), Stream.ofNullable(test), then.stream())
                .flatMap(part -> part)
                .toList()) {
            mentioned.addAll(formula.reads());
            if (mentioned.contains(formula.name())) {
                shadowing.add(formula.name());
            }
        }
        return shadowing;
    }
}

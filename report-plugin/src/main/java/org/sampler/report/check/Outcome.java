package org.sampler.report.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sampler.report.run.Run;
import org.sampler.syntax.Problem;

/**
 * A run and its checks.
 *
 * @param clues by check name, what may lie behind a mismatch. The search for them is cut short by the clock, so they
 *     must not reach the site.
 */
public record Outcome(Run run, List<CheckResult> checks, Map<String, List<String>> clues) {
    public Verdict verdict() {
        return checks.stream()
                .map(CheckResult::verdict)
                .min(Comparator.naturalOrder())
                .orElse(Verdict.UNCHECKED);
    }

    public long failedChecks() {
        return checks.stream()
                .filter(result -> result.verdict() == Verdict.MISMATCH)
                .count();
    }

    public long numbersCompared() {
        return checks.stream().mapToLong(CheckResult::count).sum();
    }

    public List<Problem> mismatches() {
        return checks.stream().flatMap(result -> mismatch(result).stream()).toList();
    }

    Optional<Problem> mismatch(CheckResult result) {
        if (result.verdict() != Verdict.MISMATCH) {
            return Optional.empty();
        }
        String name = result.check().name();
        List<String> lines = new ArrayList<>(result.explanation());
        lines.addAll(clues.getOrDefault(name, List.of()));
        return Optional.of(new Problem(
                result.check().claim().at(), "mismatch in check '" + name + "'. " + String.join("\n    ", lines)));
    }
}

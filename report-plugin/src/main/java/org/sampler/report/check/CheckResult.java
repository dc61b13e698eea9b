package org.sampler.report.check;

import java.util.List;
import org.sampler.report.experiment.Check;

/**
 * A check that has been made.
 *
 * @param count how many numbers it compared
 * @param numbers all of them, or of very many, the first hundred and the first that differs
 * @param rule how they were compared, in words
 * @param spreads one for each number of a {@code seeds = N} check
 * @param explanation what differs, in sentences, when it is a mismatch
 */
public record CheckResult(
        Check check,
        Verdict verdict,
        int count,
        List<Comparison> numbers,
        String rule,
        List<Spread> spreads,
        List<String> explanation) {}

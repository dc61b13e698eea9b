package org.sampler.report.seed;

import java.util.Comparator;
import java.util.Objects;
import org.sampler.random.SampleKind;
import org.sampler.report.check.Sides;

/**
 * How far one seed got before its first failed check.
 *
 * @param place where the seed stands among the candidates
 * @param numbers how many published numbers it matched on the way
 */
record Attempt(long place, int seed, SampleKind sampleKind, int numbers, boolean fits) {
    static final Comparator<Attempt> CLOSEST_FIRST =
            Comparator.comparingInt((Attempt attempt) -> -attempt.numbers()).thenComparingLong(Attempt::place);

    /** The better attempt of the sample-kinds, or the written kind's when they tie. */
    static Attempt of(Puzzle puzzle, long place, int seed) {
        Attempt best = null;
        for (SampleKind sampleKind : puzzle.sampleKinds()) {
            Attempt attempt = of(puzzle, place, seed, sampleKind);
            if (attempt.fits) {
                return attempt;
            }
            best = best == null || attempt.numbers > best.numbers ? attempt : best;
        }
        return Objects.requireNonNull(best);
    }

    private static Attempt of(Puzzle puzzle, long place, int seed, SampleKind sampleKind) {
        int numbers = 0;
        for (Puzzle.Clue clue : puzzle.clues()) {
            Sides sides = clue.under(seed, sampleKind).orElse(null);
            numbers += sides == null ? 0 : sides.agreeing();
            if (sides == null || !sides.pass()) {
                return new Attempt(place, seed, sampleKind, numbers, false);
            }
        }
        return new Attempt(place, seed, sampleKind, numbers, true);
    }
}

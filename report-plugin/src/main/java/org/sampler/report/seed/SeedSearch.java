package org.sampler.report.seed;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sampler.math.Decimals;
import org.sampler.random.SampleKind;
import org.sampler.report.check.Sides;
import org.sampler.report.experiment.ExperimentReader;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/** Finds the seed under which an experiment's published numbers hold, and says how sure that is. */
public final class SeedSearch {
    /** A fit is taken for the author's only if luck would give one so early at most this often. */
    private static final double SURE = 0.01;
    /** The first hundred seeds are all about as habitual, so none of them counts as earlier. */
    private static final int EARLIEST = 100;

    private static final int MOST_FITS = 50;
    private static final int SEEDS_TO_RUN_AT_ALL = 3;

    private final int threads;
    private final Consumer<String> log;

    public SeedSearch(int threads, Consumer<String> log) {
        this.threads = threads;
        this.log = log;
    }

    /** Tries habitual seeds, and then those from one number to another. It changes no file. */
    public Finding search(Path file, String shownAs, long from, long to) {
        if (from < -Integer.MAX_VALUE || to > Integer.MAX_VALUE || from > to) {
            throw new ProblemException(
                    new Position(shownAs, 1, 1),
                    "cannot search seeds from " + from + " to " + to
                            + ": sampler.from must be at most sampler.to, and R's" + " seeds run from "
                            + -Integer.MAX_VALUE + " to " + Integer.MAX_VALUE);
        }
        return Puzzle.of(ExperimentReader.readUnseeded(file, shownAs))
                .map(puzzle -> puzzle.solution()
                        .map(line -> new Finding(
                                Finding.Kind.FOUND,
                                List.of(shownAs + ": the published checks already hold, with "
                                        + line.typed().strip())))
                        .orElseGet(() -> search(puzzle, new Candidates(from, to))))
                .orElseGet(() -> new Finding(
                        Finding.Kind.NO_CLUES,
                        List.of(shownAs
                                + ":1:1: no 'published' check without 'seeds' depends on a random draw, so nothing can"
                                + " tell one seed from another; add the numbers that the publication prints")));
    }

    private Finding search(Puzzle puzzle, Candidates candidates) {
        requireRunnable(puzzle);
        log.accept("Searching for the " + puzzle.key() + " of "
                + puzzle.experiment().file() + ": " + candidates.description());
        double negligible = SURE / (double) candidates.places();
        int kinds = puzzle.sampleKinds().size();
        double chance = Math.min(1, kinds * Luck.chance(puzzle, negligible / kinds));
        Sweep sweep = new Sweep(puzzle, candidates, chance <= negligible ? 1 : MOST_FITS, log);
        sweep.run(threads);
        return sweep.fits().isEmpty()
                ? new Finding(Finding.Kind.NOT_FOUND, noneFits(puzzle, sweep, candidates))
                : new Finding(Finding.Kind.FOUND, someFit(puzzle, sweep, candidates, chance));
    }

    /** A mistake in the experiment should be reported, and not be taken for a million wrong seeds. */
    private static void requireRunnable(Puzzle puzzle) {
        SampleKind sampleKind = puzzle.experiment().sampleKind();
        Puzzle.Clue first = puzzle.clues().get(0);
        if (IntStream.range(1, SEEDS_TO_RUN_AT_ALL)
                .allMatch(seed -> first.under(seed, sampleKind).isEmpty())) {
            first.sides(0, sampleKind);
        }
    }

    private static List<String> someFit(Puzzle puzzle, Sweep sweep, Candidates candidates, double estimate) {
        List<Attempt> fits = sweep.fits();
        Attempt first = fits.get(0);
        long tried = sweep.seedsTried();
        // At most one fit is the author's, so the others measure luck directly.
        double chance = Math.max(estimate, (fits.size() - 1.0) / (double) tried);
        long rank = Math.max(EARLIEST, candidates.seedsIn(first.place() + 1));
        List<String> lines = new ArrayList<>();
        lines.add(fits.size() + " of the " + tried + " seeds tried " + (fits.size() == 1 ? "fits" : "fit") + " "
                + describe(puzzle) + ". Expected to fit by luck alone: up to about "
                + Decimals.format(chance * (double) tried, 2) + ".");
        if (chance * (double) rank > SURE) {
            lines.add("That may well be coincidence, so no seed can be called the author's. Fitting: "
                    + seeds(fits, puzzle) + ".");
            lines.add(
                    "Check more of the published numbers, above all single draws, or judge these with 'seeds = 999'.");
            return lines;
        }
        if (fits.size() > 1 || chance * (double) tried > SURE) {
            lines.add("But seed " + first.seed() + " is among the first " + rank
                    + " that people choose, where luck gives only "
                    + Decimals.format(chance * (double) rank, 2) + "."
                    + (fits.size() == 1
                            ? ""
                            : " Probably coincidences: " + seeds(fits.subList(1, fits.size()), puzzle) + "."));
        }
        lines.add("Paste into " + puzzle.experiment().file() + ", above the first draw of these checks:");
        lines.add(puzzle.key() + " = " + first.seed());
        otherKind(first, puzzle).ifPresent(lines::add);
        return lines;
    }

    private static List<String> noneFits(Puzzle puzzle, Sweep sweep, Candidates candidates) {
        Attempt best = sweep.closest();
        List<String> lines = new ArrayList<>();
        lines.add("No seed fits " + describe(puzzle) + ", of " + sweep.seedsTried() + " tried ("
                + candidates.description() + ").");
        lines.add(
                best.numbers() == 0
                        ? "No seed matched even one number of the first check. For example, seed " + best.seed() + ":"
                        : "The best was " + seeds(List.of(best), puzzle) + ", which may be coincidence:");
        for (Puzzle.Clue clue : puzzle.clues()) {
            lines.add("  " + clue.check().name() + ": " + standing(clue, best));
        }
        lines.add(
                "Compare the model and its order of draws with the publication, or widen the search with sampler.from and"
                        + " sampler.to.");
        return lines;
    }

    private static String standing(Puzzle.Clue clue, Attempt attempt) {
        try {
            Sides sides = clue.sides(attempt.seed(), attempt.sampleKind());
            int count = sides.computed().length;
            return sides.pass()
                    ? "matched"
                    : "not matched (" + sides.agreeing() + " of " + sides.wantedCount() + " numbers agree"
                            + (count == sides.wantedCount() ? ")" : ", and " + count + " are computed)");
        } catch (ProblemException e) {
            return "could not run: " + e.getMessage();
        }
    }

    private static String describe(Puzzle puzzle) {
        int checks = puzzle.clues().size();
        return checks == 1 ? "the published check" : "all " + checks + " published checks";
    }

    private static String seeds(List<Attempt> attempts, Puzzle puzzle) {
        return attempts.stream()
                .map(attempt -> attempt.seed()
                        + otherKind(attempt, puzzle)
                                .map(kind -> " (" + kind + ")")
                                .orElse(""))
                .collect(Collectors.joining(", "));
    }

    private static Optional<String> otherKind(Attempt attempt, Puzzle puzzle) {
        return Optional.of(attempt.sampleKind())
                .filter(kind -> kind != puzzle.experiment().sampleKind())
                .map(kind -> "sample-kind = " + kind.name().toLowerCase(Locale.ROOT));
    }
}

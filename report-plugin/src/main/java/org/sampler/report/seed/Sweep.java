package org.sampler.report.seed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sampler.report.run.Pace;
import org.sampler.report.run.Workers;

/** Tries the candidates on all threads. What it finds does not depend on their number. */
final class Sweep {
    private static final int PLACES_PER_PIECE = 64;

    private final Puzzle puzzle;
    private final Candidates candidates;
    private final int enough;
    private final Consumer<String> log;
    private final List<Attempt> fits = new ArrayList<>();
    private final Pace pace = new Pace();
    private volatile long end;
    private volatile @Nullable Attempt closest;

    /** It stops once enough seeds fit. */
    Sweep(Puzzle puzzle, Candidates candidates, int enough, Consumer<String> log) {
        this.puzzle = puzzle;
        this.candidates = candidates;
        this.enough = enough;
        this.log = log;
        this.end = candidates.places();
    }

    void run(int threads) {
        Workers.whileTrue(Math.toIntExact((end - 1) / PLACES_PER_PIECE + 1), threads, this::tryPiece);
    }

    /** In the candidates' order. */
    synchronized List<Attempt> fits() {
        return List.copyOf(fits.subList(0, Math.min(enough, fits.size())));
    }

    Attempt closest() {
        return Objects.requireNonNull(closest);
    }

    long seedsTried() {
        return candidates.seedsIn(end);
    }

    private boolean tryPiece(int piece) {
        long first = (long) piece * PLACES_PER_PIECE;
        for (long place = first; place < Math.min(first + PLACES_PER_PIECE, end); place++) {
            OptionalInt seed = candidates.at(place);
            if (seed.isPresent()) {
                Attempt attempt = Attempt.of(puzzle, place, seed.getAsInt());
                if (attempt.fits() || isCloser(attempt)) {
                    note(attempt);
                }
            }
        }
        if (pace.isDue()) {
            List<Attempt> soFar = fits();
            log.accept("Tried " + candidates.seedsIn(first) + " seeds, "
                    + (soFar.isEmpty()
                            ? "none fits"
                            : "first fit " + soFar.get(0).seed() + ", " + soFar.size() + " in all")
                    + " so far; " + pace.timeLeft(first, candidates.places()));
        }
        return first < end;
    }

    private boolean isCloser(Attempt attempt) {
        Attempt best = closest;
        return best == null || Attempt.CLOSEST_FIRST.compare(attempt, best) < 0;
    }

    private synchronized void note(Attempt attempt) {
        if (isCloser(attempt)) {
            closest = attempt;
        }
        if (attempt.fits()) {
            fits.add(attempt);
            fits.sort(Comparator.comparingLong(Attempt::place));
            if (fits.size() >= enough) {
                end = fits.get(enough - 1).place() + 1;
            }
        }
    }
}

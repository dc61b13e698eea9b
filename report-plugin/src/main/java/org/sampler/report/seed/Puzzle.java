package org.sampler.report.seed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.sampler.random.SampleKind;
import org.sampler.report.check.Sides;
import org.sampler.report.experiment.Check;
import org.sampler.report.experiment.Entry;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Statement;
import org.sampler.report.run.Dependencies;
import org.sampler.report.run.Replay;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Type;

/** The seed line in question, and the published checks that can tell one seed from another. */
final class Puzzle {
    private final Experiment experiment;
    private final Statement.Seed line;
    private final List<Clue> clues;
    private final List<SampleKind> sampleKinds;
    private final Optional<Entry> solution;

    /** A check, with the least work that gives its value. */
    record Clue(Check check, Replay.Pass pass) {
        Sides sides(int seed, SampleKind sampleKind) {
            return new Sides(check, pass.run(written -> seed, sampleKind));
        }

        /** Nothing when the experiment cannot run under this seed, which is then not the author's. */
        Optional<Sides> under(int seed, SampleKind sampleKind) {
            try {
                return Optional.of(sides(seed, sampleKind));
            } catch (ProblemException e) {
                return Optional.empty();
            }
        }
    }

    private Puzzle(Experiment experiment, int seedLine, List<Check> checks) {
        this.experiment = experiment;
        this.line = (Statement.Seed) experiment.statements().get(seedLine);
        Replay replay = new Replay(experiment, index -> index == seedLine);
        clues = checks.stream()
                .sorted(Comparator.comparing(Check::expressions, replay.cheapestFirst()))
                .map(check -> new Clue(check, replay.passFor(check.expressions())))
                .toList();
        sampleKinds = Stream.concat(
                        Stream.of(experiment.sampleKind()), replay.dependencies().otherSampleKind().stream())
                .toList();
        solution = experiment.entries().stream()
                .filter(entry -> entry.at().equals(line.at()) && entry.key().equalsIgnoreCase(line.name()))
                .findFirst()
                .filter(typed -> holdsAsWritten());
    }

    /** The puzzle of the first seed that is missing or wrong, or else of the first seed that any check rests on. */
    static Optional<Puzzle> of(Experiment written) {
        List<Check> published = written.checks().stream()
                .filter(check -> check.claim() instanceof Check.Published && check.seeds() == null)
                .toList();
        Experiment experiment = needed(withFirstSeed(written), published);
        Dependencies dependencies = new Dependencies(experiment);
        SortedMap<Integer, List<Check>> bySeed = new TreeMap<>();
        for (Check check : published) {
            int lastDraw = dependencies.lastDraw(check.expressions());
            if (lastDraw >= 0) {
                bySeed.computeIfAbsent(dependencies.seedAbove(lastDraw), seed -> new ArrayList<>())
                        .add(check);
            }
        }
        Puzzle first = null;
        for (Map.Entry<Integer, List<Check>> group : bySeed.entrySet()) {
            Puzzle puzzle = new Puzzle(experiment, group.getKey(), group.getValue());
            if (puzzle.solution().isEmpty()) {
                return Optional.of(puzzle);
            }
            first = first == null ? puzzle : first;
        }
        return Optional.ofNullable(first);
    }

    private static Experiment withFirstSeed(Experiment experiment) {
        Position top = new Position(experiment.file(), 1, 1);
        boolean taken = experiment.statements().stream()
                .anyMatch(statement ->
                        statement instanceof Statement.Seed && statement.name().equals("seed"));
        Statement seed = new Statement.Seed(top, taken ? "seed.first" : "seed", new Expr.Literal(top, 0, Type.DOUBLE));
        return experiment.with(
                Stream.concat(Stream.of(seed), experiment.statements().stream()).toList());
    }

    private static Experiment needed(Experiment experiment, List<Check> checks) {
        List<Expr> wanted =
                checks.stream().flatMap(check -> check.expressions().stream()).toList();
        return experiment.with(new Dependencies(experiment)
                .of(wanted).stream().mapToObj(experiment.statements()::get).toList());
    }

    Experiment experiment() {
        return experiment;
    }

    /** The key of the seed line. */
    String key() {
        return line.name();
    }

    /** The cheapest first. */
    List<Clue> clues() {
        return clues;
    }

    /** The written one first. */
    List<SampleKind> sampleKinds() {
        return sampleKinds;
    }

    /** The seed line as it was typed, if the checks already hold under it. */
    Optional<Entry> solution() {
        return solution;
    }

    private boolean holdsAsWritten() {
        try {
            return clues.stream()
                    .allMatch(clue ->
                            new Sides(clue.check(), clue.pass().run(seed -> seed, experiment.sampleKind())).pass());
        } catch (ProblemException e) {
            return false;
        }
    }
}

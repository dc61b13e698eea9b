package org.sampler.rejection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.sampler.distribution.Sampler;
import org.sampler.rejection.RejectionException.Culprit;

/**
 * Conditioning by rejection: make some draws, and keep the trials in which a condition holds. Each method returns a
 * new, immutable sampler. The lambdas must depend on their arguments alone, as blocks may call them on any thread and
 * more than once for a trial.
 */
public final class Rejection {
    /** The draws made so far in a trial. */
    public interface Drawn {
        double get(String name);
    }

    @FunctionalInterface
    public interface Draw {
        double sample(RandomGenerator random, Drawn drawn);
    }

    /**
     * What one run gave.
     *
     * @param columns every draw, for the accepted trials
     * @param all the draws before the condition, for every trial; empty without {@link #keepAll}
     */
    public record Result(long proposals, long accepted, Map<String, double[]> columns, Map<String, double[]> all) {
        public double[] get(String name) {
            double[] column = columns.get(name);
            if (column == null) {
                throw new IllegalArgumentException("no draw is named '" + name + "'; there are " + columns.keySet());
            }
            return column;
        }
    }

    private record Named(String name, Draw draw) {}

    private final List<Named> draws;
    private final int beforeTest;
    private final Predicate<Drawn> condition;
    private final boolean keepAll;

    private Rejection(List<Named> draws, int beforeTest, Predicate<Drawn> condition, boolean keepAll) {
        this.draws = draws;
        this.beforeTest = beforeTest;
        this.condition = condition;
        this.keepAll = keepAll;
    }

    /** Starts with each trial's first draw. */
    public static Rejection of(String name, Draw draw) {
        return new Rejection(List.of(new Named(name, draw)), 1, drawn -> true, false);
    }

    /** Starts with a draw from a fixed distribution, such as a prior. */
    public static Rejection of(String name, Sampler distribution) {
        Sampler prepared = distribution.sampler();
        return of(name, (random, drawn) -> prepared.sample(random));
    }

    /** Adds a draw that every trial makes. */
    public Rejection draw(String name, Draw draw) {
        return new Rejection(with(beforeTest, name, draw), beforeTest + 1, condition, keepAll);
    }

    /** Adds a condition. A trial is accepted when all of them hold. */
    public Rejection given(Predicate<Drawn> holds) {
        return new Rejection(draws, beforeTest, condition.and(holds), keepAll);
    }

    /** Adds a draw that only accepted trials make. */
    public Rejection then(String name, Draw draw) {
        return new Rejection(with(draws.size(), name, draw), beforeTest, condition, keepAll);
    }

    /** Also keeps the rejected trials. */
    public Rejection keepAll() {
        return new Rejection(draws, beforeTest, condition, true);
    }

    public Result samples(RandomGenerator random, int count) {
        return run(Plan.samples(count), random);
    }

    public Result run(Plan plan, RandomGenerator random) {
        return run(plan, Randomness.of(random), Progress.NONE);
    }

    /**
     * Runs trials until the plan is met.
     *
     * @throws RejectionException if a kept draw is NaN, patience runs out, or the result cannot fit in memory
     */
    public Result run(Plan plan, Randomness randomness, Progress progress) {
        Tally tally = new TrialLoop(LambdaTrial::new, draws.size(), keepAll ? TrialLoop.ALL : 0)
                .run(plan, randomness, progress);
        return new Result(
                tally.proposals(), tally.accepted(), named(tally.kept()), keepAll ? named(tally.recorded()) : Map.of());
    }

    private List<Named> with(int index, String name, Draw draw) {
        if (draws.stream().anyMatch(other -> other.name().equals(name))) {
            throw new IllegalArgumentException("two draws are named '" + name + "'");
        }
        List<Named> more = new ArrayList<>(draws);
        more.add(index, new Named(name, draw));
        return more;
    }

    private Map<String, double[]> named(Table table) {
        Map<String, double[]> named = new LinkedHashMap<>();
        for (int index = 0; index < table.width(); index++) {
            named.put(draws.get(index).name(), table.column(index));
        }
        return Collections.unmodifiableMap(named);
    }

    private final class LambdaTrial extends Trial implements Drawn {
        private int made;

        LambdaTrial() {
            super(beforeTest, draws.size() - beforeTest);
        }

        @Override
        protected void draw(int index, RandomGenerator random) {
            made = index;
            values[index] = draws.get(index).draw().sample(random, this);
        }

        @Override
        protected boolean test(RandomGenerator random) {
            made = beforeTest;
            return condition.test(this);
        }

        @Override
        protected void keptNaN(int index) {
            throw new RejectionException(
                    Culprit.DRAW,
                    "the draw '" + draws.get(index).name() + "' is NaN in a kept trial; make it return a number");
        }

        @Override
        public double get(String name) {
            for (int index = 0; index < made; index++) {
                if (draws.get(index).name().equals(name)) {
                    return values[index];
                }
            }
            throw new IllegalArgumentException("'" + name + "' has not been drawn at this point of the trial");
        }
    }
}

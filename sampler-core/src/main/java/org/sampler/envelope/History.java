package org.sampler.envelope;

import java.util.ArrayList;
import java.util.List;

/** How a sampler's run went, for figures. It grows with the sampler, but stays small however many draws are made. */
public final class History {
    /** How many proposals are kept. */
    public static final int MOST_TRIALS = 2000;

    /**
     * One proposal, as a point under the hull. It is accepted if it lies under the density too.
     *
     * @param logHeight the hull at x plus the logarithm of a uniform
     * @param evaluated whether the log density was needed, because the squeeze did not decide
     * @param stage the hull that it was drawn from
     */
    public record Trial(double x, double logHeight, boolean accepted, boolean evaluated, int stage) {}

    private record Stage(Outline outline, Counts counts) {}

    private final List<Stage> stages = new ArrayList<>();
    private final List<Counts> moments = new ArrayList<>();
    private final List<Trial> trials = new ArrayList<>();
    private long nextMoment;

    History() {}

    /** How many hulls there have been. Each after the first has one more point or a narrower support. */
    public int stages() {
        return stages.size();
    }

    /** The hull of a stage, counted from 0. */
    public Hull hull(int stage) {
        return new Hull(stages.get(stage).outline());
    }

    /** The counts when a stage began. */
    public Counts counts(int stage) {
        return stages.get(stage).counts();
    }

    /** The counts after start-up, after each of the first draws, and then about 20 times for each tenfold. */
    public List<Counts> moments() {
        return List.copyOf(moments);
    }

    /** The first proposals. */
    public List<Trial> trials() {
        return List.copyOf(trials);
    }

    void addStage(Hull hull, Counts counts) {
        stages.add(new Stage(hull.outline(), counts));
    }

    void addTrial(double x, double logHeight, boolean accepted, boolean evaluated) {
        if (trials.size() < MOST_TRIALS) {
            trials.add(new Trial(x, logHeight, accepted, evaluated, stages.size() - 1));
        }
    }

    /** The number of draws at which the next moment is due. */
    long nextMoment() {
        return nextMoment;
    }

    void addMomentIfDue(Meter meter) {
        if (meter.accepted >= nextMoment) {
            moments.add(meter.counts());
            nextMoment = meter.accepted + 1 + meter.accepted / 8;
        }
    }
}

package org.sampler.envelope;

/**
 * Finds the peak of a concave log density and its two flanks, from one finite value. It only compares values and
 * halves or multiplies distances, so it works at any location and scale. Whatever is not finite counts as a wall.
 */
final class Climb {
    /** A density that has not fallen by this distance from zero is taken to be improper. */
    private static final double HORIZON = 1e300;
    /** No round number, so that the steps keep clear of kinks and removable singularities. */
    private static final double FIRST_STEP = 0.7390851332151607;
    /** More than enough to cross the whole range of doubles from both sides. */
    private static final int MOST_HALVINGS = 8192;

    private final Probes probes;

    Climb(Probes probes) {
        this.probes = probes;
    }

    /** Steps outwards until the density has fallen or ended, and says whether it did. */
    boolean bracket(int side) {
        double start = probes.mode();
        double bound = probes.meter.target.bound(side);
        for (double step = FIRST_STEP * (start == 0 ? 1 : Math.abs(start)); ; step *= 4) {
            double x = start + side * step;
            if (Double.isInfinite(bound) && side * x > HORIZON) {
                return false;
            }
            double value = probes.at(x);
            if (value == Double.POSITIVE_INFINITY && probes.meter.probe(side * HORIZON) == value) {
                return side * probes.mode() < side * start + step / 8;
            }
            if (!Double.isFinite(value) || value < probes.top() - 2 - 1e-9 * Math.abs(probes.top())) {
                return true;
            }
        }
    }

    /** Halves the intervals beside the best probe until concavity leaves no room for a much higher value. */
    void summit() {
        for (int i = 0; i < MOST_HALVINGS; i++) {
            int best = probes.indexOf(probes.mode());
            double left = headroom(best - 1);
            double right = headroom(best);
            if (Math.max(left, right) <= 0.25) {
                return;
            }
            boolean goLeft = left == right ? gap(best - 1) > gap(best) : left > right;
            probes.at(middle(goLeft ? best - 1 : best));
        }
    }

    /** How far the log density may rise above the top between this probe and the next. */
    private double headroom(int index) {
        double middle = middle(index);
        if (!(probes.x(index) < middle && middle < probes.x(index + 1))) {
            return 0;
        }
        return Math.min(extension(index, index - 1, gap(index)), extension(index + 1, index + 2, gap(index)))
                - probes.top();
    }

    /** The highest value on the chord from behind to near, extended by the distance. */
    private double extension(int near, int behind, double distance) {
        if (!probes.isFinite(near) || !probes.isFinite(behind)) {
            return Double.POSITIVE_INFINITY;
        }
        double value = probes.value(near);
        double rise = value - probes.value(behind) + 2 * Math.ulp(value);
        return rise > 0 ? value + rise * (distance / Math.abs(probes.x(near) - probes.x(behind))) : value;
    }

    private double gap(int index) {
        return probes.x(index + 1) - probes.x(index);
    }

    private double middle(int index) {
        return probes.x(index) / 2 + probes.x(index + 1) / 2;
    }

    /** The side of the mode on which the density is known to go on; its flank is the quicker to find. */
    int openSide() {
        return probes.isFinite(probes.indexOf(probes.mode()) + 1) ? 1 : -1;
    }

    /**
     * A place on one side where the log density is 1 to 1.5 below the top, or else one close to where it ends.
     *
     * @param opposite the other flank if known, or else the mode
     */
    double flank(int side, double opposite) {
        int index = probes.indexOf(probes.mode());
        while (probes.isFinite(index + side) && probes.value(index + side) > probes.top() - 1) {
            index += side;
        }
        double inner = probes.x(index);
        double outer = probes.x(index + side);
        double outerValue = probes.value(index + side);
        while (!(Double.isFinite(outerValue) && outerValue >= probes.top() - 1.5)) {
            double middle = inner / 2 + outer / 2;
            boolean nearWall =
                    !Double.isFinite(outerValue) && Math.abs(outer - inner) < Math.abs(inner - opposite) / 16;
            if (nearWall || middle == inner || middle == outer) {
                return inner;
            }
            double value = probes.at(middle);
            if (Double.isFinite(value) && value > probes.top() - 1) {
                inner = middle;
            } else {
                outer = middle;
                outerValue = value;
            }
        }
        return outer;
    }

    /** Where the support ends on one side: the bound, or a wall, which is located to the given precision. */
    double edge(int side, double precision) {
        int index = probes.outermost(side, Double.POSITIVE_INFINITY);
        double inner = probes.x(index);
        double outer = probes.x(index + side);
        if (!probes.meter.target.surrounds(outer)) {
            return outer;
        }
        while (true) {
            double middle = inner / 2 + outer / 2;
            if (Math.abs(outer - inner) <= precision || middle == inner || middle == outer) {
                return outer;
            }
            if (Double.isFinite(probes.at(middle))) {
                inner = middle;
            } else {
                outer = middle;
            }
        }
    }
}

package org.sampler.rejection;

import java.util.function.UnaryOperator;
import org.sampler.math.Elementary;
import org.sampler.math.Interval;

/**
 * Proven bounds on the chance of acceptance, on equal cells of x. A uniform outside them settles a trial as the
 * densities would, without evaluating either (Marsaglia, 1977). A cell where a trial could fail has no bounds.
 */
final class Squeeze {
    /** The verdict that leaves the trial to the densities. */
    static final int OPEN = -1;

    private static final int CELLS = 1024;
    /** The cells reach this many interquartile ranges from the median at most, so that long tails do not widen them. */
    private static final int REACH = 4;

    private static final double ROUNDING = 1e-9;
    /** Products of numbers above this cannot have lost digits to underflow. */
    private static final double LEAST = 1e-280;

    private final double from;
    private final double cellsPerUnit;
    private final double[] floors = new double[CELLS];
    private final double[] ceilings = new double[CELLS];

    /** Bounds on the target and on the proposal density, over any interval of x. */
    record Enclosures(UnaryOperator<Interval> target, UnaryOperator<Interval> proposal) {}

    Squeeze(Densities densities, Enclosures enclosures, Bound bound, double[] sortedProposals) {
        int last = sortedProposals.length - 1;
        double reach = REACH * (sortedProposals[last - last / 4] - sortedProposals[last / 4]);
        from = Math.max(sortedProposals[0], sortedProposals[last / 2] - reach);
        cellsPerUnit = CELLS / (Math.min(sortedProposals[last], sortedProposals[last / 2] + reach) - from);
        for (int cell = 0; cell < CELLS; cell++) {
            Interval x = new Interval(from + cell / cellsPerUnit, from + (cell + 1) / cellsPerUnit)
                    .widened(0x1p-50, ROUNDING / cellsPerUnit);
            Interval chance = x.isFinite() ? chance(x, densities, enclosures, bound) : Interval.UNKNOWN;
            boolean proven = chance.low() >= 0 && chance.high() <= Bound.SLACK;
            floors[cell] = proven ? chance.low() : 0;
            ceilings[cell] = proven ? chance.high() : 1;
        }
    }

    private static Interval chance(Interval x, Densities densities, Enclosures enclosures, Bound bound) {
        if (x.high() < densities.lower() || x.low() > densities.upper()) {
            return new Interval(0, 0);
        }
        Interval target = enclosures.target().apply(x);
        if (densities.log()) {
            target = new Interval(
                    Elementary.exp(target.low() - bound.shift()), Elementary.exp(target.high() - bound.shift()));
        }
        Interval density = enclosures.proposal().apply(x);
        Interval hat = new Interval(bound.factor() * density.low(), bound.factor() * density.high());
        boolean inside = densities.supports(x.low()) && densities.supports(x.high());
        return inside && target.low() >= 0 && Math.min(hat.low(), bound.factor()) > LEAST && hat.isFinite()
                ? new Interval(target.low() / hat.high(), target.high() / hat.low()).widened(ROUNDING, 0)
                : Interval.UNKNOWN;
    }

    /** 1 to accept, 0 to reject, or {@link #OPEN}. The first two share a path, as no processor can predict them. */
    int verdict(double x, double u) {
        double place = (x - from) * cellsPerUnit;
        if (!(place >= 0 && place < CELLS)) {
            return OPEN;
        }
        double aboveFloor = u - floors[(int) place];
        return aboveFloor * (ceilings[(int) place] - u) < 0
                ? (int) (Double.doubleToRawLongBits(aboveFloor) >>> 63)
                : OPEN;
    }
}

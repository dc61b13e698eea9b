package org.sampler.envelope;

import org.sampler.math.Elementary;

/** Probes the tails, the bounds and the body of a target, for faults that drawing would be slow to meet. */
final class Sweep {

    private Sweep() {}

    static void run(Probes probes, double left, double right) {
        for (int side = -1; side <= 1; side += 2) {
            tail(probes, side < 0 ? left : right, side * (right - left) / 2);
            approachBound(probes, side);
        }
        grid(probes, left, right, 40);
        for (double depth : new double[] {Inspector.SHALLOW, 2 * Inspector.NEGLIGIBLE}) {
            grid(probes, probes.x(probes.outermost(-1, depth)), probes.x(probes.outermost(1, depth)), 80);
        }
        for (double hint : probes.meter.target.hints()) {
            probes.at(hint);
        }
    }

    /**
     * Steps out to 1e12 times the reach. Another mode shows from afar in finite values, but not among zeros, so the
     * steps are shorter there.
     */
    private static void tail(Probes probes, double flank, double reach) {
        double multiple = 1.15;
        while (multiple < 1e12 && probes.meter.target.surrounds(flank + reach * (multiple - 1))) {
            boolean blind = !Double.isFinite(probes.at(flank + reach * (multiple - 1)));
            multiple *= blind && multiple < 2000 ? 1.04 : multiple < 100 ? 1.15 : multiple < 1e4 ? 1.5 : 2;
        }
    }

    private static void approachBound(Probes probes, int side) {
        double bound = probes.meter.target.bound(side);
        double distance = probes.x(probes.outermost(side, Double.POSITIVE_INFINITY)) - bound;
        for (int i = 0; i < 7 && Double.isFinite(distance); i++) {
            distance /= 8;
            probes.at(bound + distance);
        }
    }

    /** At least this many even steps. They fall on round numbers, where formulas tend to have their special cases. */
    private static void grid(Probes probes, double from, double to, int steps) {
        double longest = (to - from) / steps;
        double power = Elementary.pow(10, Math.floor(StrictMath.log10(longest)));
        double step = power * (longest >= 5 * power ? 5 : longest >= 2 * power ? 2 : 1);
        double first = Math.ceil(from / step);
        for (int i = 0; i <= 3 * steps && (first + i) * step <= to; i++) {
            probes.at((first + i) * step);
        }
    }
}

package org.sampler.rejection;

import org.sampler.math.Elementary;
import org.sampler.rejection.Proposals.Lattice;

/**
 * The least bound on the target over the proposal density.
 *
 * @param at where the ratio is largest
 * @param logBound infinite when the ratio grows without limit
 * @param atHorizon whether the ratio was still rising where a density underflows
 */
record Supremum(Point at, double logBound, boolean atHorizon) {
    /** Differences of the log ratio below this are rounding. */
    private static final double FLAT = 1e-9;

    private static final double LOG_NEAR_UNDERFLOW = Point.LOG_UNDERFLOW + 70;

    static Supremum of(Survey survey, Densities densities, Proposals proposals) {
        Point best = survey.points().get(0);
        Point bestInView = best;
        for (Point point : survey.points()) {
            best = point.logRatio() > best.logRatio() ? point : best;
            if (point.logRatio() > bestInView.logRatio() && !nearHorizon(point, densities)) {
                bestInView = point;
            }
        }
        boolean atHorizon = best.logRatio() > bestInView.logRatio() + FLAT;
        if (atHorizon && proposals.lattice() != Lattice.ATOMS) {
            return new Supremum(best, limitBeyond(best, densities, proposals), true);
        }
        boolean pole = proposals.lattice() == Lattice.REAL
                && (isPole(bestInView, -1, densities) || isPole(bestInView, 1, densities));
        return new Supremum(bestInView, pole ? Double.POSITIVE_INFINITY : bestInView.logRatio(), false);
    }

    double bound(Densities densities) {
        boolean attained = !densities.log() && logBound == at.logRatio();
        return attained ? densities.targetAt(at.x(), 0) / densities.proposalAt(at.x()) : Elementary.exp(logBound);
    }

    private static boolean nearHorizon(Point point, Densities densities) {
        return point.logProposal() < LOG_NEAR_UNDERFLOW
                || Math.abs(point.x()) > 1e100
                || (!densities.log() && point.logTarget() < LOG_NEAR_UNDERFLOW && point.logProposal() < -30);
    }

    /** Near a pole the ratio gains as much with each thousandfold step closer; near a peak it gains ever less. */
    private static boolean isPole(Point top, int side, Densities densities) {
        double x = top.x();
        double unit = side * (Math.abs(x) < 1e-30 ? Math.max(Math.abs(x), 1e-100) : Math.ulp(x));
        double near = densities.probe(x + unit * 0x1p4).logRatio();
        double middle = densities.probe(x + unit * 0x1p14).logRatio();
        double far = densities.probe(x + unit * 0x1p24).logRatio();
        return middle - far > 1e-4 && near - middle > 0.5 * (middle - far) && top.logRatio() >= near;
    }

    /** Extrapolates the last two gains of the ratio, over steps that close in geometrically on where it is heading. */
    private static double limitBeyond(Point last, Densities densities, Proposals proposals) {
        double centre = proposals.median();
        double x = last.x();
        double origin = centre;
        for (double edge : new double[] {densities.lower(), densities.upper(), 0, 1}) {
            boolean beyond = (edge - x) * (x - centre) > 0 && Math.abs(edge - x) < Math.abs(x - centre);
            if (beyond && (origin == centre || Math.abs(edge - x) < Math.abs(origin - x))) {
                origin = edge;
            }
        }
        double factor = origin == centre ? 0.5 : Math.min(2, StrictMath.cbrt((centre - origin) / (x - origin)));
        double[] earlier = {origin + (x - origin) * factor, origin + (x - origin) * factor * factor};
        for (int i = 0; i < earlier.length; i++) {
            double snapped = proposals.lattice() == Lattice.WHOLE ? Math.rint(earlier[i]) : earlier[i];
            earlier[i] = densities.probe(snapped).logRatio();
        }
        double gain = last.logRatio() - earlier[0];
        double shrinkage = gain / (earlier[0] - earlier[1]);
        if (gain <= FLAT) {
            return last.logRatio();
        }
        return shrinkage > 0 && shrinkage < 0.85
                ? last.logRatio() + gain * shrinkage / (1 - shrinkage)
                : Double.POSITIVE_INFINITY;
    }
}

package org.sampler.envelope;

/**
 * Where a target's mass lies.
 *
 * @param left the left flank: where the log density is about 1 below its top, or near the end of the support
 * @param right the right flank
 * @param lower the bound, or a later x where the density is zero
 * @param upper the bound, or an earlier x where the density is zero
 * @param noise the measured bound on rounding noise
 */
record Body(double left, double right, double lower, double upper, double noise) {
    /** The most error in the log density that still leaves a distribution worth sampling. */
    private static final double ROUGHEST = 0.1;
    /** The share of the width to which a hidden edge is located. */
    private static final double EDGE_PRECISION = 1e-9;

    /** Searches from the best of the probes, and adds many more. */
    static Body find(Probes probes) {
        Climb climb = new Climb(probes);
        for (int attempt = 1; ; attempt++) {
            requireFall(probes, climb, 1);
            requireFall(probes, climb, -1);
            climb.summit();
            int side = climb.openSide();
            double first = climb.flank(side, probes.mode());
            double second = climb.flank(-side, first);
            double left = Math.min(first, second);
            double right = Math.max(first, second);
            double top = probes.top();
            Sweep.run(probes, left, right);
            // Where underflow makes a tail ragged, the climb can end on a crumb, which the sweep then outdoes.
            if (probes.top() < top + 2 || attempt == 3) {
                double precision = EDGE_PRECISION * (right - left);
                double noise = measureNoise(probes, left, right);
                return new Body(left, right, climb.edge(-1, precision), climb.edge(1, precision), noise);
            }
        }
    }

    double width() {
        return right - left;
    }

    double flank(int side) {
        return side < 0 ? left : right;
    }

    double edge(int side) {
        return side < 0 ? lower : upper;
    }

    private static void requireFall(Probes probes, Climb climb, int side) {
        if (!climb.bracket(side)) {
            Audit.checkConcave(probes, Inspector.of(probes, 0, 0));
            throw RefusalException.improper(probes.x(probes.outermost(side, Double.POSITIVE_INFINITY)), side);
        }
    }

    private static double measureNoise(Probes probes, double left, double right) {
        double width = right - left;
        if (Double.isInfinite(width)) {
            throw RefusalException.tooWide(right);
        }
        if (Knot.underflow(probes.top()) > 1e-4) {
            throw RefusalException.underflows(probes.mode());
        }
        double noise = Math.max(
                Noise.near(probes.meter, left + width / 10, width),
                Noise.near(probes.meter, right - width / 10, -width));
        double error = Math.max(noise, 2 * Math.ulp(probes.top()));
        if (error > ROUGHEST || width < Math.max(8 * Math.ulp(probes.mode()), 1e-300)) {
            Audit.checkConcave(probes, Inspector.of(probes, width, error));
            throw error > ROUGHEST
                    ? RefusalException.tooRough(probes.mode(), error)
                    : RefusalException.tooNarrow(probes.mode());
        }
        return noise;
    }
}

package org.sampler.envelope;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Goes through the start-up's probes, and refuses the target if they show a fault. */
final class Audit {
    /** So many probes beyond the last finite one, a NaN says nothing that the nearer ones have not. */
    private static final int LONG_RUN = 64;

    private Audit() {}

    static void run(Probes probes, Body body, Inspector inspector) {
        for (int side = -1; side <= 1; side += 2) {
            checkNotFinite(probes, inspector, side);
        }
        checkConcave(probes, inspector);
        for (int side = -1; side <= 1; side += 2) {
            checkEdge(probes, body, side);
        }
        checkSlopes(probes, body, inspector);
    }

    /** Checks that no probe lies below the chord of two others, whether they are near or far. */
    static void checkConcave(Probes probes, Inspector inspector) {
        int[] finite =
                IntStream.range(0, probes.size()).filter(probes::isFinite).toArray();
        int last = finite.length - 1;
        int centre = Arrays.binarySearch(finite, probes.indexOf(probes.mode()));
        for (int stride = 1; stride < last; stride *= 2) {
            // From the mode outwards, so that a refusal shows the fault that matters most.
            for (int distance = 0; distance < last; distance += (stride + 1) / 2) {
                for (int side = -1; side <= 1; side += 2) {
                    int i = centre + side * distance;
                    if (i > 0 && i < last) {
                        inspector.checkChord(
                                probes, finite[Math.max(0, i - stride)], finite[i], finite[Math.min(last, i + stride)]);
                    }
                }
            }
        }
    }

    private static void checkNotFinite(Probes probes, Inspector inspector, int side) {
        int lastFinite = probes.indexOf(probes.mode());

        for (int i = lastFinite + side; i >= 0 && i < probes.size(); i += side) {
            if (probes.isFinite(i)) {
                if (i != lastFinite + side && probes.value(i - side) == Double.NEGATIVE_INFINITY) {
                    inspector.checkHole(probes.meter, probes.x(lastFinite), probes.x(i - side), probes.x(i));
                }
                lastFinite = i;
            } else if (probes.value(i) == Double.NEGATIVE_INFINITY || Math.abs(i - lastFinite) <= LONG_RUN) {
                inspector.checkNotFinite(probes.meter, probes.x(i), probes.value(i));
            }
        }
    }

    private static void checkEdge(Probes probes, Body body, int side) {
        Target target = probes.meter.target;
        int last = probes.outermost(side, Double.POSITIVE_INFINITY);
        if (Double.isInfinite(target.bound(side))
                && probes.value(last) > probes.top() - 1e-6
                && Saturation.between(probes.meter, body.flank(-side), probes.x(last))) {
            throw RefusalException.levelsOff(body.edge(side), side);
        }
    }

    private static void checkSlopes(Probes probes, Body body, Inspector inspector) {
        double from = probes.x(probes.outermost(-1, Inspector.SHALLOW));
        double to = probes.x(probes.outermost(1, Inspector.SHALLOW));
        for (int i = 1; i <= 6; i++) {
            double share = i * Noise.GOLDEN % 1;
            inspector.checkSlope(probes.meter, body.left() + share * body.width());
            inspector.checkSlope(probes.meter, from + share * (to - from));
        }
    }
}

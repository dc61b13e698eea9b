package org.sampler.envelope;

/**
 * Spots an improper target that overflow has cut short. The log likelihood {@code x - log(1 + exp(x))} levels off for
 * good, but is computed as -Inf from x = 710, which looks like an edge of the support. What gives it away is that it
 * nears its level exponentially, where a true plateau or peak is reached at some point.
 */
final class Saturation {
    private Saturation() {}

    /** Whether the log density levels off exponentially on the way from one x to another. */
    static boolean between(Meter meter, double from, double to) {
        double level = meter.probe(to);
        if (!(meter.probe(from) < level - 1e-2) || meter.probe(to + (from - to) / 8) < level - 1e-7) {
            return false;
        }
        double first = crossing(meter, from, to, level - 1e-2);
        double second = crossing(meter, first, to, level - 1e-4);
        double third = crossing(meter, second, to, level - 1e-6);
        double slowing = (third - second) / (second - first);
        return slowing > 0.9 && slowing < 10 && Math.abs(second - first) > 1e-4 * Math.abs(to - from);
    }

    private static double crossing(Meter meter, double from, double to, double value) {
        double below = from;
        double above = to;
        for (int i = 0; i < 24; i++) {
            double middle = below / 2 + above / 2;
            if (meter.probe(middle) < value) {
                below = middle;
            } else {
                above = middle;
            }
        }
        return above;
    }
}

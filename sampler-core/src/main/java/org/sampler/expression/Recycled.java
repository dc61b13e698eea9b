package org.sampler.expression;

import org.sampler.distribution.Distribution;

/** The distributions given by two parameter vectors, each repeating for as long as it is asked. */
final class Recycled {
    private final Family.Factory factory;
    private final double[] first;
    private final double[] second;
    private int i;
    private int j;

    Recycled(Family.Factory factory, double[] first, double[] second) {
        this.factory = factory;
        this.first = first;
        this.second = second;
    }

    /** That of the longer vector, or 0 if either is empty. */
    int length() {
        return first.length == 0 || second.length == 0 ? 0 : Math.max(first.length, second.length);
    }

    Distribution next() {
        Distribution distribution = factory.of(first[i], second[j]);
        i = i + 1 == first.length ? 0 : i + 1;
        j = j + 1 == second.length ? 0 : j + 1;
        return distribution;
    }
}

package org.sampler.envelope;

import java.util.Arrays;

/** The values seen during start-up, in order of x. Indices just beyond either end stand for the bounds. */
final class Probes {
    final Meter meter;
    private double[] xs = new double[512];
    private double[] values = new double[512];
    private int size;
    private double top = Double.NEGATIVE_INFINITY;
    private double mode = Double.NaN;

    Probes(Meter meter) {
        this.meter = meter;
    }

    /** The log density at x, evaluated once and remembered; -Inf on and beyond the bounds. */
    double at(double x) {
        if (!meter.target.surrounds(x)) {
            return Double.NEGATIVE_INFINITY;
        }
        int index = indexOf(x);
        if (index >= 0) {
            return values[index];
        }
        double value = meter.probe(x);
        insert(-index - 1, x, value);
        return value;
    }

    /** Remembers a value found elsewhere. */
    void add(double x, double value) {
        int index = indexOf(x);
        if (index < 0) {
            insert(-index - 1, x, value);
        }
    }

    private void insert(int index, double x, double value) {
        if (size == xs.length) {
            xs = Arrays.copyOf(xs, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        System.arraycopy(xs, index, xs, index + 1, size - index);
        System.arraycopy(values, index, values, index + 1, size - index);
        xs[index] = x + 0.0;
        values[index] = value;
        size++;
        if (value > top && Double.isFinite(value)) {
            top = value;
            mode = x;
        }
    }

    /** As {@link Arrays#binarySearch}, but with -0.0 equal to 0.0. */
    int indexOf(double x) {
        return Arrays.binarySearch(xs, 0, size, x + 0.0);
    }

    int size() {
        return size;
    }

    double x(int index) {
        return index < 0 ? meter.target.lower() : index >= size ? meter.target.upper() : xs[index];
    }

    double value(int index) {
        return index < 0 || index >= size ? Double.NEGATIVE_INFINITY : values[index];
    }

    boolean isFinite(int index) {
        return Double.isFinite(value(index));
    }

    /** The greatest finite value. */
    double top() {
        return top;
    }

    /** Where the greatest finite value was seen; NaN if none was. */
    double mode() {
        return mode;
    }

    /** The index of the outermost finite value on one side that is within the given depth of the top. */
    int outermost(int side, double depth) {
        int index = side < 0 ? 0 : size - 1;
        while (!(isFinite(index) && values[index] >= top - depth)) {
            index -= side;
        }
        return index;
    }
}

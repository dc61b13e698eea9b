package org.sampler.expression;

import java.util.BitSet;
import org.sampler.math.Decimals;
import org.sampler.syntax.Type;

/** {@code x[i]} and {@code which}. Where R would give NA, or pass over an index, this refuses. */
final class Indexing {
    private Indexing() {}

    static Vector select(Vector target, Vector index) {
        if (target.isMatrix() && index.isMatrix() && index.type() != Type.LOGICAL) {
            throw new IllegalArgumentException(Messages.MATRIX);
        }
        double[] x = target.toArray();
        return Vector.of(
                target.type(), index.type() == Type.LOGICAL ? where(x, index.toArray()) : at(x, index.toArray()));
    }

    private static double[] where(double[] x, double[] mask) {
        if (mask.length > Math.max(x.length, 1) || (x.length == 0 && countTrue(mask) > 0)) {
            throw new IllegalArgumentException("the logical index has " + mask.length
                    + " elements, but the vector has only " + x.length + "; make them the same length");
        }
        double[] keep = mask.length == x.length || mask.length == 0 ? mask : Sequences.recycled(mask, x.length);
        double[] kept = new double[countTrue(keep)];
        for (int i = 0, next = 0; next < kept.length; i++) {
            kept[next] = x[i];
            next += (int) keep[i];
        }
        return kept;
    }

    private static double[] at(double[] x, double[] index) {
        int positive = 0;
        int negative = 0;
        for (double i : index) {
            if (!(Math.abs(i) < x.length + 1.0)) {
                throw new IllegalArgumentException("index " + Decimals.format(i) + " is out of range: the vector has "
                        + x.length + (x.length == 1 ? " element" : " elements"));
            }
            positive += i >= 1 ? 1 : 0;
            negative += i <= -1 ? 1 : 0;
        }
        if (negative > 0) {
            if (positive > 0) {
                throw new IllegalArgumentException(
                        "an index cannot mix positive and negative numbers; -1:3 is (-1):3, so"
                                + " to leave out a range write -(1:3)");
            }
            return without(x, index);
        }
        double[] chosen = new double[positive];
        for (int i = 0, next = 0; next < positive; i++) {
            if (index[i] >= 1) {
                chosen[next++] = x[(int) index[i] - 1];
            }
        }
        return chosen;
    }

    private static double[] without(double[] x, double[] index) {
        BitSet dropped = new BitSet();
        for (double i : index) {
            if (i <= -1) {
                dropped.set((int) -i - 1);
            }
        }
        double[] kept = new double[x.length - dropped.cardinality()];
        for (int i = 0, next = 0; next < kept.length; i++) {
            if (!dropped.get(i)) {
                kept[next++] = x[i];
            }
        }
        return kept;
    }

    static Vector which(Vector mask) {
        if (mask.type() != Type.LOGICAL) {
            throw new IllegalArgumentException("x must be logical; write a comparison, such as x != 0");
        }
        double[] places = new double[countTrue(mask.toArray())];
        for (int i = 0, next = 0; next < places.length; i++) {
            places[next] = i + 1;
            next += (int) mask.get(i);
        }
        return Vector.of(Type.INTEGER, places);
    }

    /** How many of these conditions hold. None may be NaN. */
    static int countTrue(double[] conditions) {
        int count = 0;
        for (double condition : conditions) {
            if (Double.isNaN(condition)) {
                throw new IllegalArgumentException(Messages.NAN_CONDITION);
            }
            count += BinaryKernel.nonzero(condition);
        }
        return count;
    }
}

package org.sampler.compile;

import org.sampler.expression.Vector;
import org.sampler.syntax.Type;

/** Small steps of generated code, which the JIT inlines. */
final class Support {
    private Support() {}

    static boolean isTrue(double value) {
        return value != 0;
    }

    static boolean isNotSingle(double[] values) {
        return values.length != 1;
    }

    static boolean isEmpty(double[] values) {
        return values.length == 0;
    }

    /** Whether the left side of {@code &&} (decided by 0) or {@code ||} (by 1) leaves the result open. */
    static boolean isUndecided(double left, double decisive) {
        return decisive == 0 ? left != 0 : !(Math.abs(left) > 0);
    }

    static int recycledLength(int left, int right) {
        return left == 0 || right == 0 ? 0 : Math.max(left, right);
    }

    static double recycled(double[] values, int index) {
        return values[index < values.length ? index : index % values.length];
    }

    static boolean isNotCount(double count) {
        return !(count >= 0 && count <= Vector.MAX_LENGTH);
    }

    static boolean isNotRepeats(double count) {
        return count < 1 || isNotCount(count);
    }

    /** Whether {@code values[index]} is anything but one element. */
    static boolean isNotPlace(double[] values, double index, int type) {
        return !(index >= 1 && index < values.length + 1.0) || Types.named(type) == Type.LOGICAL;
    }

    static double element(double[] values, double index) {
        return values[(int) index - 1];
    }

    static boolean holdsNaN(double[] values) {
        for (double value : values) {
            if (Double.isNaN(value)) {
                return true;
            }
        }
        return false;
    }

    static boolean someAre(double[] conditions, boolean wanted) {
        for (double condition : conditions) {
            if ((condition != 0) == wanted) {
                return true;
            }
        }
        return false;
    }

    static double either(double condition, double yes, double no) {
        return condition != 0 ? yes : no;
    }

    /** Stands for a discrete draw of which only equality with {@code count} matters. */
    static double countIf(boolean hit, double count) {
        return hit ? count : -1;
    }

    static boolean isBelow(double left, double right) {
        return left < right;
    }
}

package org.sampler.expression;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.sampler.math.Decimals;
import org.sampler.syntax.Operator;
import org.sampler.syntax.Type;

/** Applies scalar kernels to vectors, recycling the shorter. */
final class Elementwise {
    private Elementwise() {}

    static Vector map(DoubleUnaryOperator operator, Vector vector, Type type) {
        double[] x = vector.toArray();
        double[] result = new double[x.length];
        ElementLoops.of(operator, x.length).map(operator, x, result);
        return Vector.of(type, result).arrangedAs(vector);
    }

    static Vector prefix(Operator operator, Vector operand) {
        if (operator == Operator.NOT) {
            return combine(BinaryKernel.EQUAL, operand, Vector.logical(false));
        }
        return combine(BinaryKernel.MULTIPLY, operand, Vector.of(Type.INTEGER, operator == Operator.NEGATE ? -1 : 1));
    }

    static Vector combine(BinaryKernel kernel, Vector left, Vector right) {
        if (!left.conformsTo(right) || !right.conformsTo(left)) {
            throw new IllegalArgumentException("R does not recycle a table or matrix, and these sides have "
                    + left.length() + " and " + right.length() + " elements; tabulate() counts into a fixed length");
        }
        double[] a = left.toArray();
        double[] b = right.toArray();
        double[] result =
                a.length == 1 && b.length == 1 ? new double[] {kernel.applyAsDouble(a[0], b[0])} : pairs(kernel, a, b);
        Type type = kernel.type(left.type(), right.type());
        return (type == Type.INTEGER ? integers(result, kernel == BinaryKernel.QUOTIENT) : Vector.of(type, result))
                .arrangedAs(left)
                .arrangedAs(right);
    }

    private static double[] pairs(BinaryKernel kernel, double[] a, double[] b) {
        double[] result = new double[a.length == 0 || b.length == 0 ? 0 : Math.max(a.length, b.length)];
        DoubleBinaryOperator operator = kernel.operator();
        if (kernel.type(Type.DOUBLE, Type.DOUBLE) == Type.LOGICAL
                && a.length == result.length
                && (b.length == 1 || b.length == a.length)) {
            return lookUp(kernel, a, b, b.length == 1 ? 0 : -1, result);
        }
        ElementLoops.of(operator, result.length).pair(operator, a, b, result);
        return result;
    }

    /** A logical kernel has few cases, and reading their outcomes from a table is quicker than calling it. */
    private static double[] lookUp(BinaryKernel kernel, double[] a, double[] b, int stride, double[] result) {
        DoubleBinaryOperator operator = kernel.operator();
        double[] outcomes = new double[4];
        Arrays.setAll(outcomes, bits -> operator.applyAsDouble(bits >> 1, bits & 1));
        boolean connective = kernel == BinaryKernel.AND || kernel == BinaryKernel.OR;
        for (int i = 0; i < result.length; i++) {
            double x = a[i];
            double y = b[i & stride];
            if (Double.isNaN(x) || Double.isNaN(y)) {
                result[i] = operator.applyAsDouble(x, y);
            } else if (connective) {
                result[i] = outcomes[2 * BinaryKernel.nonzero(x) + BinaryKernel.nonzero(y)];
            } else {
                result[i] = outcomes[2 * (x > y ? 1 : 0) + (x < y ? 1 : 0)];
            }
        }
        return result;
    }

    /** R's integers have no negative zero and no infinity. Where R overflows to NA with a warning, this refuses. */
    static Vector integers(double[] values, boolean fromDivision) {
        for (int i = 0; i < values.length; i++) {
            if (Math.abs(values[i]) > Integer.MAX_VALUE) {
                if (!fromDivision) {
                    throw new IllegalArgumentException(Decimals.format(values[i])
                            + " overflows R's integers, so R gives NA; make a term a double first, as in 1 * n");
                }
                values[i] = Double.NaN;
            }
            values[i] += 0.0;
        }
        return Vector.of(Type.INTEGER, values);
    }

    /** Evaluates each branch only if some element takes it, and then for all elements. */
    static Vector ifelse(Arguments arguments) {
        Vector test = arguments.vector("test");
        int held = Indexing.countTrue(test.toArray());
        Vector yes = held > 0 ? branch(arguments, "yes") : test;
        Vector no = held < test.length() ? branch(arguments, "no") : yes;
        double[] result = new double[test.length()];
        for (int k = 0, i = 0, j = 0; k < result.length; k++) {
            result[k] = test.get(k) != 0 ? yes.get(i) : no.get(j);
            i = i + 1 == yes.length() ? 0 : i + 1;
            j = j + 1 == no.length() ? 0 : j + 1;
        }
        return Vector.of((held > 0 ? yes.type() : Type.LOGICAL).with(no.type()), result)
                .arrangedAs(test);
    }

    private static Vector branch(Arguments arguments, String name) {
        Vector branch = arguments.vector(name);
        if (branch.length() == 0) {
            throw new IllegalArgumentException(name + " is empty, so R gives NA; give it a value");
        }
        return branch;
    }

    /** pmin and pmax. */
    static Vector extreme(BinaryKernel kernel, List<Vector> vectors) {
        if (vectors.isEmpty()) {
            throw new IllegalArgumentException("there is nothing to compare; give it two or more vectors");
        }
        int length = 0;
        Type type = Type.INTEGER;
        for (Vector vector : vectors) {
            length = Math.max(length, vector.length());
            type = type.with(vector.type());
        }
        double[] first = vectors.get(0).toArray();
        double[] result = first.length == 0 || first.length == length ? first : Sequences.recycled(first, length);
        for (Vector vector : vectors.subList(1, vectors.size())) {
            result = pairs(kernel, result, vector.toArray());
        }
        return Vector.of(type, result).arrangedAs(vectors.get(0));
    }
}

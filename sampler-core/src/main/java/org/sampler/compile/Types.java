package org.sampler.compile;

import org.sampler.expression.BinaryKernel;
import org.sampler.syntax.Type;

/** R's logical, integer and double, as ordinals. They decide what an index means and when arithmetic overflows. */
@SuppressWarnings("EnumOrdinal") // Generated code keeps a type in an int, and never stores it.
final class Types {
    private static final Type[] ALL = Type.values();
    private static final int INTEGER = Type.INTEGER.ordinal();
    private static final int DOUBLE = Type.DOUBLE.ordinal();

    private Types() {}

    static Operand of(Type type) {
        return Operand.of(type.ordinal());
    }

    static boolean mayBe(Operand type, Type candidate) {
        return !(type instanceof Operand.Immediate known) || (Integer) known.value() == candidate.ordinal();
    }

    /** The type of a kernel's result, worked out now if every possibility agrees. */
    static Operand ofResult(Code code, BinaryKernel kernel, Operand left, Operand right) {
        int possible = 0;
        for (Type a : ALL) {
            for (Type b : ALL) {
                possible |= mayBe(left, a) && mayBe(right, b)
                        ? 1 << kernel.type(a, b).ordinal()
                        : 0;
            }
        }
        return Integer.bitCount(possible) == 1
                ? Operand.of(Integer.numberOfTrailingZeros(possible))
                : code.call(Types.class, "result", new Operand.Static(kernel), left, right);
    }

    /** The type that holds both. */
    static Operand widest(Code code, Operand left, Operand right) {
        return left instanceof Operand.Immediate a && right instanceof Operand.Immediate b
                ? Operand.of(wider((Integer) a.value(), (Integer) b.value()))
                : code.call(Types.class, "wider", left, right);
    }

    // The rest is called by generated code.

    static Type named(int ordinal) {
        return ALL[ordinal];
    }

    static int number(Type type) {
        return type.ordinal();
    }

    static int result(BinaryKernel kernel, int left, int right) {
        return kernel.type(ALL[left], ALL[right]).ordinal();
    }

    static int wider(int left, int right) {
        return Math.max(left, right);
    }

    /** Counts and sums of integers are integers for as long as R's can hold them. */
    static int whole(int type, double value) {
        return type == DOUBLE || Math.abs(value) > Integer.MAX_VALUE ? DOUBLE : INTEGER;
    }

    static int allWhole(double[] values) {
        int type = INTEGER;
        for (double value : values) {
            type = whole(type, value);
        }
        return type;
    }

    static boolean overflows(int type, double value) {
        return type == INTEGER && Math.abs(value) > Integer.MAX_VALUE;
    }

    /** Integers have no negative zero. */
    static double normalised(int type, double value) {
        return type == INTEGER ? value + 0.0 : value;
    }
}

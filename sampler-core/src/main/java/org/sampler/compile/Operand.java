package org.sampler.compile;

/** Something that an {@link Instruction} reads. */
sealed interface Operand {
    Class<?> type();

    /** A double, int or boolean written into the code. */
    record Immediate(Object value, Class<?> type) implements Operand {}

    /** An enum constant, which the JIT can see through. */
    record Static(Enum<?> constant) implements Operand {
        @Override
        public Class<?> type() {
            return constant.getDeclaringClass();
        }
    }

    record Local(int id, Class<?> type) implements Operand {}

    /** The method's one argument of this type. */
    record Argument(Class<?> type) implements Operand {}

    /** The instance being run, as its superclass. */
    record Self(Class<?> type) implements Operand {}

    /** A value handed to the constructor. It is no part of the class, so one class serves any number of values. */
    record Input(int index, Class<?> type) implements Operand {}

    static Operand of(double value) {
        return new Immediate(value, double.class);
    }

    static Operand of(int value) {
        return new Immediate(value, int.class);
    }

    static Operand of(boolean value) {
        return new Immediate(value ? 1 : 0, boolean.class);
    }
}

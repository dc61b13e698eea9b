package org.sampler.compile;

import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sampler.compile.Operand.Local;

/** One step of lowered code. Equal instructions assemble to equal bytecode. */
sealed interface Instruction {
    /** A JVM instruction without immediates, such as DADD or DALOAD. NOP copies its operand. */
    record Primitive(@Nullable Local result, int opcode, List<Operand> operands) implements Instruction {}

    /** The receiver, if there is one, is the first operand. */
    record Invoke(@Nullable Local result, Method method, List<Operand> operands) implements Instruction {}

    record Branch(Operand condition, List<Instruction> then, List<Instruction> otherwise) implements Instruction {}

    /** Counts the index from 0 up to the count. */
    record Loop(Local index, Operand count, List<Instruction> body) implements Instruction {}

    /** Leaves a method that returns an int. */
    record Return(Operand value) implements Instruction {}

    /** Gives an IllegalArgumentException from the body to a {@link Blame}. */
    record Guard(List<Instruction> body, Operand blame) implements Instruction {}
}

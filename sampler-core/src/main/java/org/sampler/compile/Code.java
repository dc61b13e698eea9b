package org.sampler.compile;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.sampler.compile.Operand.Local;

/** Collects the instructions and the inputs of one class. */
final class Code {
    /** Keeps a method within the JVM's limit, and stops inlining from growing without end. */
    private static final int MOST_INSTRUCTIONS = 2500;

    private static final ClassValue<Map<String, Method>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> owner) {
            Map<String, Method> methods = new HashMap<>();
            for (Method method : owner.getDeclaredMethods()) {
                methods.put(method.getName() + method.getParameterCount(), method);
            }
            return methods;
        }
    };

    private final List<Object> inputs = new ArrayList<>();
    private final List<Class<?>> inputTypes = new ArrayList<>();
    private List<Instruction> current = new ArrayList<>();
    private int locals;
    private int size;

    /** The one method that a class declares with this name and number of parameters. */
    static Method method(Class<?> owner, String name, int parameters) {
        Method method = METHODS.get(owner).get(name + parameters);
        if (method == null) {
            throw new AssertionError(owner.getName() + " has no method " + name);
        }
        return method;
    }

    Object[] inputs() {
        return inputs.toArray();
    }

    List<Class<?>> inputTypes() {
        return inputTypes;
    }

    /** Hoists a value out of the code. */
    Operand input(Object value, Class<?> type) {
        inputs.add(value);
        inputTypes.add(type);
        return new Operand.Input(inputs.size() - 1, type);
    }

    /** An array that this place in the code reuses each time it runs. */
    Operand buffer(Operand length) {
        return invoke(input(Scratch.PLACEHOLDER, Scratch.class), "sized", length);
    }

    Local local(Class<?> type) {
        return new Local(locals++, type);
    }

    void copy(Local to, Operand from) {
        add(new Instruction.Primitive(to, Opcodes.NOP, List.of(from)));
    }

    Operand compute(Class<?> type, int opcode, Operand... operands) {
        Local result = local(type);
        add(new Instruction.Primitive(result, opcode, List.of(operands)));
        return result;
    }

    Operand length(Operand array) {
        return compute(int.class, Opcodes.ARRAYLENGTH, array);
    }

    Operand load(Operand array, Operand index) {
        return compute(double.class, Opcodes.DALOAD, array, index);
    }

    void store(Operand array, Operand index, Operand value) {
        add(new Instruction.Primitive(null, Opcodes.DASTORE, List.of(array, index, value)));
    }

    Operand call(Class<?> owner, String name, Operand... arguments) {
        return call(method(owner, name, arguments.length), List.of(arguments));
    }

    Operand invoke(Operand receiver, String name, Operand... arguments) {
        List<Operand> operands = new ArrayList<>(List.of(arguments));
        operands.add(0, receiver);
        return call(method(receiver.type(), name, arguments.length), operands);
    }

    Operand call(Method method, List<Operand> operands) {
        Local result = local(method.getReturnType());
        add(new Instruction.Invoke(result.type() == void.class ? null : result, method, operands));
        return result;
    }

    void branch(Operand condition, List<Instruction> then, List<Instruction> otherwise) {
        add(new Instruction.Branch(condition, then, otherwise));
    }

    void loop(Operand count, Consumer<Operand> body) {
        Local index = local(int.class);
        loop(index, count, block(() -> body.accept(index)));
    }

    void loop(Local index, Operand count, List<Instruction> body) {
        add(new Instruction.Loop(index, count, body));
    }

    void when(Operand condition, Runnable then) {
        branch(condition, block(then), List.of());
    }

    /** Runs code that may refuse its arguments, and gives its result. */
    Operand guard(Blame blame, Supplier<Operand> body) {
        Operand[] result = new Operand[1];
        add(new Instruction.Guard(block(() -> result[0] = body.get()), input(blame, Blame.class)));
        return result[0];
    }

    /** The instructions that the writer adds, set aside. */
    List<Instruction> block(Runnable writer) {
        List<Instruction> block = new ArrayList<>();
        into(block, writer);
        return block;
    }

    void into(List<Instruction> block, Runnable writer) {
        List<Instruction> outer = current;
        current = block;
        try {
            writer.run();
        } finally {
            current = outer;
        }
    }

    private void add(Instruction instruction) {
        if (++size > MOST_INSTRUCTIONS) {
            throw new Unsupported("an expression this large");
        }
        current.add(instruction);
    }
}

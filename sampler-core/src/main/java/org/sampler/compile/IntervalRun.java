package org.sampler.compile;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.sampler.distribution.Distribution;
import org.sampler.expression.BinaryKernel;
import org.sampler.expression.UnaryKernel;
import org.sampler.math.Interval;

/**
 * Follows the scalar code of a formula with x an interval, to bound all that the code can give there (Moore, 1966). It
 * gives up at a branch that x could take either way, at any refusal, and at whatever has no {@link IntervalRules rule}.
 */
final class IntervalRun {
    private final Object[] inputs;
    private final Interval x;
    /** An {@link Interval} for a double that varies with x, and otherwise the value itself. */
    private final Map<Integer, Object> locals = new HashMap<>();

    private IntervalRun(Object[] inputs, Interval x) {
        this.inputs = inputs;
        this.x = x;
    }

    static Interval enclose(Body body, Object[] inputs, Interval x) {
        try {
            IntervalRun run = new IntervalRun(inputs, x);
            run.follow(body.instructions());
            return interval(run.read(Objects.requireNonNull(body.result())));
        } catch (Unsupported e) {
            return Interval.UNKNOWN;
        }
    }

    private void follow(List<Instruction> block) {
        for (Instruction instruction : block) {
            if (instruction instanceof Instruction.Primitive primitive && primitive.result() != null) {
                locals.put(primitive.result().id(), compute(primitive.opcode(), read(primitive.operands())));
            } else if (instruction instanceof Instruction.Invoke invoke && invoke.result() != null) {
                locals.put(invoke.result().id(), call(invoke.method(), read(invoke.operands())));
            } else if (instruction instanceof Instruction.Branch branch
                    && read(branch.condition()) instanceof Boolean holds) {
                follow(holds ? branch.then() : branch.otherwise());
            } else if (instruction instanceof Instruction.Guard guard) {
                follow(guard.body());
            } else {
                throw unbounded();
            }
        }
    }

    private static Object compute(int opcode, Object[] operands) {
        return switch (opcode) {
            case Opcodes.NOP -> operands[0];
            case Opcodes.DADD -> apply(BinaryKernel.ADD, operands[0], operands[1]);
            case Opcodes.DSUB -> apply(BinaryKernel.SUBTRACT, operands[0], operands[1]);
            case Opcodes.DMUL -> apply(BinaryKernel.MULTIPLY, operands[0], operands[1]);
            case Opcodes.DDIV -> apply(BinaryKernel.DIVIDE, operands[0], operands[1]);
            default -> throw unbounded();
        };
    }

    private static Object call(Method method, Object[] operands) {
        String name = method.getName();
        if (name.equals("isNaN") || name.equals("isUnordered")) {
            return Arrays.asList(operands).contains(Double.NaN);
        } else if (name.equals("holds")
                && apply((BinaryKernel) operands[0], operands[1], operands[2]) instanceof Double truth) {
            return Support.isTrue(truth);
        } else if (name.equals("isTrue") && operands[0] instanceof Double value) {
            return Support.isTrue(value);
        } else if (name.equals("isUndecided") && operands[0] instanceof Double left) {
            return Support.isUndecided(left, (Double) operands[1]);
        } else if (operands[0] instanceof Distribution distribution && operands.length == 2) {
            return settled(IntervalRules.ofDensity(distribution, interval(operands[1]), name.equals("logDensity")));
        } else if (operands.length == 2) {
            return settled(IntervalRules.of(unary(operands[0]), interval(operands[1])));
        } else if (operands.length == 3) {
            return apply(binary(operands[0]), operands[1], operands[2]);
        }
        throw unbounded();
    }

    private static Object apply(BinaryKernel kernel, Object a, Object b) {
        return a instanceof Double left && b instanceof Double right
                ? kernel.applyAsDouble(left, right)
                : settled(IntervalRules.of(kernel, interval(a), interval(b)));
    }

    private static UnaryKernel unary(Object operator) {
        return Arrays.stream(UnaryKernel.values())
                .filter(kernel -> kernel.operator().getClass() == operator.getClass())
                .findFirst()
                .orElseThrow(IntervalRun::unbounded);
    }

    private static BinaryKernel binary(Object operator) {
        return Arrays.stream(BinaryKernel.values())
                .filter(kernel -> kernel.operator().getClass() == operator.getClass())
                .findFirst()
                .orElseThrow(IntervalRun::unbounded);
    }

    private static Object settled(Interval values) {
        if (!values.isFinite()) {
            throw unbounded();
        }
        return Double.compare(values.low(), values.high()) == 0 ? (Object) values.low() : values;
    }

    private static Interval interval(Object value) {
        Interval values = value instanceof Double number ? new Interval(number, number) : (Interval) value;
        if (!values.isFinite()) {
            throw unbounded();
        }
        return values;
    }

    private Object[] read(List<Operand> operands) {
        Object[] values = new Object[operands.size()];
        Arrays.setAll(values, i -> read(operands.get(i)));
        return values;
    }

    private Object read(Operand operand) {
        if (operand instanceof Operand.Local local) {
            return Objects.requireNonNull(locals.get(local.id()));
        } else if (operand instanceof Operand.Immediate immediate) {
            return immediate.value();
        } else if (operand instanceof Operand.Input input) {
            return inputs[input.index()];
        } else if (operand instanceof Operand.Static field) {
            return field.constant();
        } else if (operand instanceof Operand.Argument) {
            return x;
        }
        throw unbounded();
    }

    private static Unsupported unbounded() {
        return new Unsupported("code with no known bounds");
    }
}

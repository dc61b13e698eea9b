package org.sampler.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.sampler.compile.Operand.Local;
import org.sampler.compile.Term.Numbers;
import org.sampler.expression.BinaryKernel;
import org.sampler.expression.UnaryKernel;
import org.sampler.syntax.Type;

/** Applies the language's kernels to scalars, or in a loop to recycled arrays. */
final class Elementwise {
    private final Code code;
    private final Terms terms;

    Elementwise(Code code, Terms terms) {
        this.code = code;
        this.terms = terms;
    }

    /** A scalar if all the operands are, and otherwise as long as the longest. */
    Numbers map(List<Numbers> operands, Operand type, Function<List<Numbers>, Numbers> kernel) {
        Operand length = null;
        int arrays = 0;
        for (Numbers operand : operands) {
            if (!operand.isScalar()) {
                Operand own = code.length(operand.values());
                length = length == null ? own : code.call(Support.class, "recycledLength", length, own);
                arrays++;
            }
        }
        return length == null ? kernel.apply(operands) : fill(length, arrays > 1, operands, type, kernel);
    }

    /** An array of this length. Without recycling, every array among the operands must have it. */
    Numbers fill(
            Operand length,
            boolean recycling,
            List<Numbers> operands,
            Operand type,
            Function<List<Numbers>, Numbers> kernel) {
        Operand values = code.buffer(length);
        Operand slopes = Terms.anySlope(operands) ? code.buffer(length) : null;
        Numbers[] result = new Numbers[1];
        code.loop(length, index -> {
            List<Numbers> elements = new ArrayList<>();
            for (Numbers operand : operands) {
                elements.add(terms.element(operand, index, recycling));
            }
            result[0] = kernel.apply(elements);
            code.store(values, index, result[0].values());
            if (slopes != null) {
                code.store(slopes, index, terms.slopes(result[0]));
            }
        });
        return new Numbers(values, type, result[0].slopes() == null ? null : slopes, result[0].least());
    }

    Numbers apply(UnaryKernel kernel, Numbers operand) {
        boolean keepsIntegers = kernel.type(Type.INTEGER) == Type.INTEGER;
        Operand type =
                keepsIntegers ? Types.widest(code, operand.type(), Types.of(Type.INTEGER)) : Types.of(Type.DOUBLE);
        return map(List.of(operand), type, elements -> {
            Numbers x = elements.get(0);
            Operand operator = code.input(kernel.operator(), DoubleUnaryOperator.class);
            Operand slope = x.slopes() == null
                    ? null
                    : code.call(Slopes.class, "unary", new Operand.Static(kernel), x.values(), terms.slopes(x));
            return new Numbers(code.invoke(operator, "applyAsDouble", x.values()), type, slope);
        });
    }

    /** @param overflow gives the result of two elements that R's integers cannot hold, or refuses it */
    Numbers apply(BinaryKernel kernel, Numbers left, Numbers right, Site overflow) {
        Operand type = Types.ofResult(code, kernel, left.type(), right.type());
        return map(List.of(left, right), type, elements -> {
            Numbers a = elements.get(0);
            Numbers b = elements.get(1);
            Operand value = compute(kernel, a.values(), b.values());
            if (Comparison.covers(kernel)) {
                terms.note(value, new Comparison(kernel, a.values(), b.values()));
            }
            if (Types.mayBe(type, Type.INTEGER) && kernel != BinaryKernel.MIN && kernel != BinaryKernel.MAX) {
                value = asInteger(value, type, overflow, elements);
            }
            Operand slope = !Terms.anySlope(elements) || !Types.mayBe(type, Type.DOUBLE)
                    ? null
                    : code.call(
                            Slopes.class,
                            "binary",
                            new Operand.Static(kernel),
                            a.values(),
                            b.values(),
                            terms.slopes(a),
                            terms.slopes(b));
            return new Numbers(value, type, slope, least(kernel, a, b));
        });
    }

    /** Enough of a bound to see that an index such as {@code i + 1} or {@code i - 1} picks one element. */
    private static double least(BinaryKernel kernel, Numbers a, Numbers b) {
        if (kernel == BinaryKernel.SUBTRACT && b.values() instanceof Operand.Immediate) {
            return a.least() - b.least() < Double.POSITIVE_INFINITY ? a.least() - b.least() : Double.NEGATIVE_INFINITY;
        }
        return kernel == BinaryKernel.ADD ? a.least() + b.least() : Double.NEGATIVE_INFINITY;
    }

    Operand compute(BinaryKernel kernel, Operand a, Operand b) {
        return switch (kernel) {
            case ADD -> code.compute(double.class, Opcodes.DADD, a, b);
            case SUBTRACT -> code.compute(double.class, Opcodes.DSUB, a, b);
            case MULTIPLY -> code.compute(double.class, Opcodes.DMUL, a, b);
            case DIVIDE -> code.compute(double.class, Opcodes.DDIV, a, b);
            default -> code.invoke(code.input(kernel.operator(), DoubleBinaryOperator.class), "applyAsDouble", a, b);
        };
    }

    private Operand asInteger(Operand value, Operand type, Site overflow, List<Numbers> operands) {
        Local result = code.local(double.class);
        code.copy(result, code.call(Types.class, "normalised", type, value));
        code.when(code.call(Types.class, "overflows", type, value), () -> {
            Operand interpreted =
                    terms.interpret(overflow, operands, null, null).values();
            code.copy(result, code.load(interpreted, Operand.of(0)));
        });
        return result;
    }
}

package org.sampler.compile;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.sampler.compile.Term.Numbers;
import org.sampler.expression.BinaryKernel;
import org.sampler.expression.Builtin;
import org.sampler.expression.JavaFunction;
import org.sampler.expression.Routine;
import org.sampler.expression.SummaryFunction;
import org.sampler.expression.UnaryKernel;
import org.sampler.expression.VectorFunction;
import org.sampler.stats.Summaries;
import org.sampler.syntax.Type;

/** Lowers a built-in whose arguments are evaluated: to plain code if it is a common one, or else to a {@link Site}. */
final class EagerCalls {
    private final Lowering lowering;
    private final Code code;
    private final Terms terms;
    private final BuiltinCall call;
    private final Builtin builtin;
    private final List<Term> arguments;

    EagerCalls(Lowering lowering, BuiltinCall call, List<Term> arguments) {
        this.lowering = lowering;
        this.code = lowering.code;
        this.terms = lowering.terms;
        this.call = call;
        this.builtin = call.builtin;
        this.arguments = arguments;
    }

    Term lower() {
        Term term =
                builtin.draws() ? new Samples(lowering, call, arguments).lower() : Terms.fold(call.site(), arguments);
        term = term != null ? term : direct();
        return term != null ? term : interpreted();
    }

    private Numbers argument(String parameter) {
        return terms.numbers(arguments.get(call.indexOf(parameter)));
    }

    private @Nullable Term direct() {
        if (builtin instanceof UnaryKernel kernel) {
            return arguments.size() == 1
                    ? lowering.elementwise.apply(kernel, argument("x"))
                    : pair(kernel.withSecondArgument().orElseThrow());
        } else if (builtin instanceof BinaryKernel kernel) {
            return pair(kernel);
        } else if (builtin instanceof JavaFunction function && !Terms.anySlope(arguments)) {
            Operand operator = code.input(function.operator(), DoubleUnaryOperator.class);
            return lowering.elementwise.map(
                    List.of(argument("x")),
                    Types.of(Type.DOUBLE),
                    x -> new Numbers(
                            code.invoke(operator, "applyAsDouble", x.get(0).values()), Type.DOUBLE));
        } else if (builtin == VectorFunction.LENGTH) {
            Operand length = code.length(terms.array(argument("x")).values());
            return new Numbers(code.compute(double.class, Opcodes.I2D, length), Type.INTEGER);
        } else if (builtin == VectorFunction.PMIN || builtin == VectorFunction.PMAX) {
            return extreme(builtin == VectorFunction.PMIN ? BinaryKernel.MIN : BinaryKernel.MAX);
        } else if (Terms.anySlope(arguments) || arguments.isEmpty() || call.has("na.rm")) {
            return null;
        } else if (builtin == VectorFunction.C) {
            return concatenated();
        }
        return builtin instanceof SummaryFunction summary ? summary(summary) : null;
    }

    private Term pair(BinaryKernel kernel) {
        List<String> names = builtin.signature().names();
        return lowering.elementwise.apply(kernel, argument(names.get(0)), argument(names.get(1)), call.site());
    }

    /** With more than two vectors, R recycles each to the longest, not pair by pair. */
    private @Nullable Term extreme(BinaryKernel kernel) {
        List<Numbers> all = arguments.stream().map(terms::numbers).toList();
        if (all.size() < 2
                || (all.size() > 2
                        && all.stream().filter(each -> !each.isScalar()).count() > 2)) {
            return null;
        }
        Numbers result = all.get(0);
        for (Numbers next : all.subList(1, all.size())) {
            result = lowering.elementwise.apply(kernel, result, next, call.site());
        }
        return result;
    }

    /** All the arguments as one array, or null if several are given and not all are scalars. */
    private @Nullable Numbers concatenated() {
        if (arguments.size() == 1) {
            return terms.array(arguments.get(0));
        }
        List<Numbers> parts = arguments.stream().map(terms::numbers).toList();
        if (!parts.stream().allMatch(Numbers::isScalar)) {
            return null;
        }
        Operand values = code.buffer(Operand.of(parts.size()));
        Operand type = Types.of(Type.LOGICAL);
        for (int i = 0; i < parts.size(); i++) {
            code.store(values, Operand.of(i), parts.get(i).values());
            type = Types.widest(code, type, parts.get(i).type());
        }
        return new Numbers(values, type, null);
    }

    private @Nullable Term summary(SummaryFunction summary) {
        Numbers data = arguments.size() == 1 || call.has("...") ? concatenated() : null;
        if (data == null) {
            return null;
        }
        return switch (summary) {
            case SUM -> whole("sum", data);
            case MIN -> whole("min", data);
            case MAX -> whole("max", data);
            case PROD -> real("product", data);
            case MEAN -> real("mean", data);
            case VAR -> real("variance", data);
            case SD -> real("sd", data);
            case ANY -> folded(BinaryKernel.OR, 0, data);
            case ALL -> folded(BinaryKernel.AND, 1, data);
            default -> null;
        };
    }

    private Numbers real(String summary, Numbers data) {
        return new Numbers(code.call(Summaries.class, summary, data.values()), Type.DOUBLE);
    }

    private Numbers whole(String summary, Numbers data) {
        Numbers real = real(summary, data);
        boolean mayBeWhole = Types.mayBe(data.type(), Type.INTEGER) || Types.mayBe(data.type(), Type.LOGICAL);
        return mayBeWhole
                ? new Numbers(real.values(), code.call(Types.class, "whole", data.type(), real.values()), null)
                : real;
    }

    private Numbers folded(BinaryKernel kernel, double start, Numbers data) {
        Operand.Local result = code.local(double.class);
        code.copy(result, Operand.of(start));
        code.loop(
                code.length(data.values()),
                index -> code.copy(
                        result, lowering.elementwise.compute(kernel, result, code.load(data.values(), index))));
        return new Numbers(result, Type.LOGICAL);
    }

    private Term interpreted() {
        if (builtin == VectorFunction.TABLE || (builtin instanceof Routine && builtin != Routine.SAMPLE)) {
            throw call.unsupported();
        }
        VectorSlopes rule = Terms.anySlope(arguments) ? VectorSlopes.of(call, arguments) : null;
        Numbers result = terms.interpret(call.site(), arguments, builtin.draws() ? lowering.random() : null, rule);
        return givesOneNumber() ? terms.element(result, Operand.of(0), false) : result;
    }

    private boolean givesOneNumber() {
        if (builtin == SummaryFunction.QUANTILE) {
            return call.has("probs") && argument("probs").isScalar();
        } else if (builtin == Routine.SAMPLE) {
            return call.has("size") && Term.knownNumber(arguments.get(call.indexOf("size"))) == 1;
        }
        return builtin instanceof SummaryFunction && builtin != SummaryFunction.RANGE;
    }
}

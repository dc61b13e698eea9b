package org.sampler.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.sampler.compile.Term.Known;
import org.sampler.compile.Term.Numbers;
import org.sampler.expression.UnaryKernel;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Type;

/** Lowers {@code sapply} and {@code replicate} whose results are single numbers. */
final class Loops {
    /** No expression can use these names. */
    private static final String ELEMENT = "`element";

    private static final String CALLEE = "`function";

    private final Lowering lowering;
    private final Code code;
    private final BuiltinCall call;
    private final Scope scope;

    Loops(Lowering lowering, BuiltinCall call, Scope scope) {
        this.lowering = lowering;
        this.code = lowering.code;
        this.call = call;
        this.scope = scope;
    }

    Term sapply() {
        Functions functions = new Functions(lowering);
        Expr written = call.require("FUN");
        Term callee = functions.callee(
                written instanceof Expr.Text text ? new Expr.Name(text.at(), text.value()) : written, scope);
        Term x = lowering.lower(call.require("X"), scope);
        if (!call.has("...")) {
            Term closed = functions.close(callee);
            Known folded = Terms.fold(call.site(), call.indexOf("X") == 0 ? List.of(x, closed) : List.of(closed, x));
            if (folded != null) {
                return folded;
            }
        }
        Numbers elements = lowering.terms.array(x);
        lowering.terms.refuseIf(code.call(Support.class, "isEmpty", elements.values()), emptiness(), elements);
        Scope passed = scope.local(lowering.flow.nesting());
        Expr callOnElement = callOnElement(written, passed);
        return collect(code.length(elements.values()), index -> {
            Scope inner = passed.local(lowering.flow.nesting());
            inner.define(ELEMENT, lowering.terms.element(elements, index, false));
            inner.define(CALLEE, callee);
            return lowering.lower(callOnElement, inner);
        });
    }

    /** Further arguments are evaluated once for all elements, so they are named outside the loop. */
    private Expr callOnElement(Expr function, Scope passed) {
        List<Expr.Argument> arguments = new ArrayList<>();
        arguments.add(new Expr.Argument(function.at(), null, new Expr.Name(function.at(), ELEMENT)));
        for (int i = 0; i < call.call.arguments().size(); i++) {
            if (call.gives(i, "...")) {
                Expr.Argument argument = call.call.arguments().get(i);
                String name = ELEMENT + i;
                passed.variable(name).content = new Scope.Lazy(argument.value(), scope);
                arguments.add(new Expr.Argument(
                        argument.at(),
                        argument.name(),
                        new Expr.Name(argument.value().at(), name)));
            }
        }
        return new Expr.Call(function.at(), new Expr.Name(function.at(), CALLEE), arguments);
    }

    /** Has the interpreter refuse an empty X. */
    private Site emptiness() {
        return (evaluator, operands) -> evaluator.call(call.builtin, call.call.at(), operands[0], UnaryKernel.ABS);
    }

    Term replicate() {
        Term n = lowering.lower(call.require("n"), scope);
        // With a count that is refused, the interpreter never looks at the expression.
        Site badCount = (evaluator, operands) -> evaluator.call(call.builtin, call.call.at(), operands[0], operands[0]);
        Operand count = lowering.terms.single(n, badCount, n).values();
        lowering.terms.refuseIf(code.call(Support.class, "isNotRepeats", count), badCount, n);
        return collect(
                code.compute(int.class, Opcodes.D2I, count),
                index -> lowering.lower(call.require("expr"), scope.local(lowering.flow.nesting())));
    }

    private Term collect(Operand count, Function<Operand, Term> body) {
        Operand values = code.buffer(count);
        Operand.Local type = code.local(int.class);
        code.copy(type, Types.of(Type.LOGICAL));
        Operand slopes = code.input(Scratch.PLACEHOLDER, Scratch.class);
        Numbers[] result = new Numbers[1];
        lowering.flow.loop(count, index -> {
            result[0] = lowering.terms.numbers(body.apply(index));
            if (!result[0].isScalar()) {
                throw new Unsupported("a loop whose results may be vectors");
            }
            code.store(values, index, result[0].values());
            code.copy(type, Types.widest(code, type, result[0].type()));
            if (result[0].slopes() != null) {
                code.store(code.invoke(slopes, "sized", count), index, lowering.terms.slopes(result[0]));
            }
        });
        return new Numbers(
                values,
                result[0].type() instanceof Operand.Immediate ? result[0].type() : type,
                result[0].slopes() == null ? null : code.invoke(slopes, "sized", count));
    }
}

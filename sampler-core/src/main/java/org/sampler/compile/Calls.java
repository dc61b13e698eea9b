package org.sampler.compile;

import java.util.ArrayList;
import java.util.List;
import org.sampler.compile.Scope.Content;
import org.sampler.compile.Scope.Lazy;
import org.sampler.compile.Term.Known;
import org.sampler.compile.Term.Numbers;
import org.sampler.expression.Builtin;
import org.sampler.expression.DistributionFunction;
import org.sampler.expression.Routine;
import org.sampler.expression.Text;
import org.sampler.expression.VectorFunction;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Type;

/** Lowers one call, as far as evaluating its arguments in R's order. */
final class Calls {
    private final Lowering lowering;
    private final Expr.Call call;
    private final Scope scope;
    private final Functions functions;

    Calls(Lowering lowering, Expr.Call call, Scope scope) {
        this.lowering = lowering;
        this.call = call;
        this.scope = scope;
        this.functions = new Functions(lowering);
    }

    Term lower() {
        Term callee = functions.callee(call.function(), scope);
        if (!(callee instanceof Known known && known.value() instanceof Builtin builtin)) {
            List<Content> arguments = new ArrayList<>();
            for (Expr.Argument argument : call.arguments()) {
                arguments.add(new Lazy(argument.value(), scope));
            }
            return functions.inline(callee, call.at(), call.arguments(), arguments, scope);
        }
        BuiltinCall matched = new BuiltinCall(builtin, call);
        if (builtin instanceof DistributionFunction function) {
            return new Distributions(lowering, function, call, scope).lower();
        } else if (builtin == VectorFunction.IFELSE) {
            return ifelse(matched);
        } else if (builtin == Routine.SAPPLY) {
            return new Loops(lowering, matched, scope).sapply();
        } else if (builtin == Routine.REPLICATE) {
            return new Loops(lowering, matched, scope).replicate();
        }
        return new EagerCalls(lowering, matched, eagerly(builtin)).lower();
    }

    /** Built-ins ask for arguments in orders of their own, which cannot matter if at most one draws. */
    private List<Term> eagerly(Builtin builtin) {
        List<Term> arguments = new ArrayList<>();
        int drawing = 0;
        for (Expr.Argument argument : call.arguments()) {
            int before = lowering.draws();
            Term term = functions.close(lowering.lower(argument.value(), scope));
            if (term instanceof Known known && known.value() instanceof Text text && namesUsersFunction(text)) {
                throw new Unsupported("a function named by a string");
            }
            arguments.add(term);
            drawing += lowering.draws() > before ? 1 : 0;
        }
        boolean asWritten = builtin.signature().indexOf("...") == 0 && builtin != VectorFunction.ORDER;
        if (drawing > 1 && !asWritten) {
            throw new Unsupported("draws in several arguments");
        }
        return arguments;
    }

    private boolean namesUsersFunction(Text text) {
        return scope.find(text.value()) != null
                || scope.environment().find(text.value()).isPresent();
    }

    /** A side is evaluated only if some element takes it. */
    private Term ifelse(BuiltinCall matched) {
        Term test = lowering.lower(matched.require("test"), scope);
        Known skipped = Known.of(Type.LOGICAL, 0);
        Numbers conditions = lowering.terms.numbers(test);
        if (!conditions.isScalar()) {
            Operand unknown = lowering.code.call(Support.class, "holdsNaN", conditions.values());
            lowering.terms.refuseIf(unknown, matched.site(), ordered(matched, test, skipped));
            return ifelse(conditions, side(matched, conditions, true), side(matched, conditions, false));
        }
        double known = Term.knownNumber(test);
        if (!Double.isNaN(known)) {
            return first(matched, test, known != 0 ? "yes" : "no");
        }
        return lowering.flow.choose(
                lowering.terms.holds(test, matched.site(), ordered(matched, test, skipped)),
                () -> first(matched, test, "yes"),
                () -> first(matched, test, "no"));
    }

    private Term ifelse(Numbers conditions, Numbers yes, Numbers no) {
        Code code = lowering.code;
        Terms terms = lowering.terms;
        Operand type = Types.widest(code, yes.type(), no.type());
        return lowering.elementwise.fill(
                code.length(conditions.values()), true, List.of(conditions, yes, no), type, at -> {
                    Operand holds = at.get(0).values();
                    Operand slope = Terms.anySlope(at)
                            ? code.call(
                                    Support.class, "either", holds, terms.slopes(at.get(1)), terms.slopes(at.get(2)))
                            : null;
                    return new Numbers(
                            code.call(
                                    Support.class,
                                    "either",
                                    holds,
                                    at.get(1).values(),
                                    at.get(2).values()),
                            type,
                            slope);
                });
    }

    private Numbers side(BuiltinCall matched, Numbers conditions, boolean yes) {
        Operand taken = lowering.code.call(Support.class, "someAre", conditions.values(), Operand.of(yes));
        return lowering.terms.numbers(lowering.flow.choose(
                taken,
                () -> nonEmpty(matched, Known.of(Type.LOGICAL, yes ? 1 : 0), yes ? "yes" : "no"),
                () -> Known.of(Type.LOGICAL, 0)));
    }

    private Term first(BuiltinCall matched, Term test, String side) {
        return lowering.terms.element(nonEmpty(matched, test, side), Operand.of(0), false);
    }

    private Numbers nonEmpty(BuiltinCall matched, Term test, String side) {
        Numbers values = lowering.terms.numbers(lowering.lower(matched.require(side), scope));
        if (!values.isScalar()) {
            Operand empty = lowering.code.call(Support.class, "isEmpty", values.values());
            lowering.terms.refuseIf(empty, matched.site(), ordered(matched, test, values));
        }
        return values;
    }

    /** Arguments for ifelse with this test, and this value on both sides. */
    private static Term[] ordered(BuiltinCall matched, Term test, Term sides) {
        Term[] arguments = {sides, sides, sides};
        arguments[matched.indexOf("test")] = test;
        return arguments;
    }
}

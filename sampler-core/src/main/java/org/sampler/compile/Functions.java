package org.sampler.compile;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sampler.compile.Scope.Content;
import org.sampler.compile.Scope.Gap;
import org.sampler.compile.Scope.Lazy;
import org.sampler.compile.Scope.Ready;
import org.sampler.compile.Scope.Variable;
import org.sampler.compile.Term.Inner;
import org.sampler.compile.Term.Known;
import org.sampler.expression.Closure;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Function;
import org.sampler.expression.Value;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;

/** Finds and inlines the user's functions. */
final class Functions {
    private static final int DEEPEST_CAPTURE = 8;

    private final Lowering lowering;

    Functions(Lowering lowering) {
        this.lowering = lowering;
    }

    /** What a call reaches. A name passes over variables that hold no function. */
    Term callee(Expr function, Scope scope) {
        if (!(function instanceof Expr.Name name)) {
            return lowering.lower(function, scope);
        }
        Variable variable = scope.find(name.name());
        for (; variable != null; variable = variable.scope.findOutside(name.name())) {
            Term term = lowering.force(variable);
            if (term instanceof Inner || (term instanceof Known known && known.value() instanceof Function)) {
                return term;
            }
        }
        Function found = scope.environment().findFunction(name.name()).orElse(null);
        if (found == null) {
            throw new Unsupported("the unknown function '" + name.name() + "'");
        }
        return new Known(found, false);
    }

    /** @param arguments what each of the written arguments holds */
    Term inline(Term callee, Position at, List<Expr.Argument> written, List<Content> arguments, Scope caller) {
        Inner function;
        Function signed;
        if (callee instanceof Known known && known.value() instanceof Closure closure) {
            function = new Inner(closure.lambda(), Scope.of(closure.environment()));
            signed = closure;
        } else if (callee instanceof Inner inner) {
            function = inner;
            signed = (Function) new Evaluator(null).evaluate(inner.lambda(), new Environment());
        } else {
            throw new Unsupported("a call of something that is no function");
        }
        Scope frame = caller.frame(function, lowering.flow.nesting());
        List<Expr.Parameter> parameters = function.lambda().parameters();
        for (Expr.Parameter parameter : parameters) {
            Expr fallback = parameter.fallback();
            frame.variable(parameter.name()).content = fallback == null ? Gap.UNUSABLE : new Lazy(fallback, frame);
        }
        int[] matched = signed.signature().match(written, at);
        for (int i = 0; i < matched.length; i++) {
            frame.variable(parameters.get(matched[i]).name()).content = arguments.get(i);
        }
        return lowering.lower(function.lambda().body(), frame);
    }

    /** An inner function as a value, if it uses nothing that the code computes. Any other term is left as it is. */
    Term close(Term term) {
        return term instanceof Inner inner ? Objects.requireNonNullElse(close(inner, 0), term) : term;
    }

    private @Nullable Known close(Inner function, int depth) {
        Environment captured = function.scope().environment().child();
        for (String name : Names.freeIn(function.lambda())) {
            Variable variable = function.scope().find(name);
            if (variable != null) {
                Value value = depth < DEEPEST_CAPTURE ? known(variable.content, depth) : null;
                if (value == null) {
                    return null;
                }
                captured.define(name, value);
            }
        }
        return new Known(new Evaluator(null).evaluate(function.lambda(), captured), false);
    }

    /** Looks into an unused argument without using it, as that might draw. */
    private @Nullable Value known(Content content, int depth) {
        if (content instanceof Lazy lazy) {
            Expr.Lambda thunk = new Expr.Lambda(lazy.expr().at(), List.of(), lazy.expr());
            Known closed = close(new Inner(thunk, lazy.scope()), depth + 1);
            Site call = (evaluator, operands) -> evaluator.call((Function) operands[0], thunk.at());
            Known folded = closed == null ? null : Terms.fold(call, List.of(closed));
            return folded == null ? null : folded.value();
        }
        Term term = content instanceof Ready ready ? ready.term() : null;
        term = term instanceof Inner inner ? close(inner, depth + 1) : term;
        return term instanceof Known known ? known.value() : null;
    }
}

package org.sampler.expression;

import java.util.List;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Type;

/**
 * A call whose arguments have been matched, so that it can be made many times.
 *
 * @param matched for each argument, the index of its parameter
 */
@SuppressWarnings("ArrayRecordComponent")
record Invocation(Function function, List<Expr.Argument> arguments, int[] matched, Position at, Environment caller) {
    static Invocation of(Function function, List<Expr.Argument> arguments, Position at, Environment caller) {
        if (function instanceof Closure closure && caller.isInside(closure)) {
            throw new ProblemException(at, Messages.recursion("this function"));
        }
        return new Invocation(function, arguments, function.signature().match(arguments, at), at, caller);
    }

    /** Stands for an argument that is computed rather than written. */
    static Expr.Argument computed(Position at) {
        return new Expr.Argument(at, null, new Expr.Literal(at, Double.NaN, Type.DOUBLE));
    }

    Value run(Evaluator evaluator, Promise[] promises) {
        if (function instanceof Closure closure) {
            return evaluator.valueOf(closure.lambda().body(), frame(closure, promises));
        }
        Builtin builtin = (Builtin) function;
        try {
            return builtin.apply(new Arguments(evaluator, this, promises));
        } catch (IllegalArgumentException e) {
            throw new ProblemException(at, builtin.label() + "(): " + e.getMessage());
        }
    }

    private Environment frame(Closure closure, Promise[] promises) {
        Evaluator.stopIfInterrupted();
        Environment frame = caller.frame(closure);
        List<Expr.Parameter> parameters = closure.lambda().parameters();
        if (promises.length < parameters.size()) {
            for (Expr.Parameter parameter : parameters) {
                Expr fallback = parameter.fallback();
                frame.bind(parameter.name(), fallback == null ? new Promise(null) : new Promise(fallback, frame));
            }
        }
        for (int i = 0; i < promises.length; i++) {
            frame.bind(parameters.get(matched[i]).name(), promises[i]);
        }
        return frame;
    }
}

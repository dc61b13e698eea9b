package org.sampler.expression;

import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;

/** An argument, which R evaluates when it is first used. That decides the order of draws. */
final class Promise {
    private final @Nullable Expr expr;
    private final @Nullable Environment environment;
    private @Nullable Value value;
    private boolean started;

    Promise(Expr expr, Environment environment) {
        this.expr = expr;
        this.environment = environment;
    }

    /** A value that is already known, or with null, a parameter that was given none. */
    Promise(@Nullable Value value) {
        this.expr = null;
        this.environment = null;
        this.value = value;
    }

    @Nullable
    Value known() {
        return value;
    }

    /** Null for a parameter that was given no value. */
    @Nullable
    Value force(Evaluator evaluator) {
        if (value == null && expr != null && environment != null) {
            if (started) {
                throw new ProblemException(
                        expr.at(), "this default depends on itself; give the parameter another name");
            }
            started = true;
            value = evaluator.valueOf(expr, environment);
        }
        return value;
    }
}

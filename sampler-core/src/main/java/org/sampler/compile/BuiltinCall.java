package org.sampler.compile;

import org.sampler.expression.Builtin;
import org.sampler.syntax.Expr;

/** A call of a built-in, with its arguments matched to parameters. */
final class BuiltinCall {
    final Builtin builtin;
    final Expr.Call call;
    private final int[] matched;

    BuiltinCall(Builtin builtin, Expr.Call call) {
        this.builtin = builtin;
        this.call = call;
        this.matched = builtin.signature().match(call.arguments(), call.at());
    }

    Site site() {
        return Site.of(builtin, call);
    }

    /** Whether this written argument goes to this parameter. */
    boolean gives(int argument, String parameter) {
        return matched[argument] == builtin.signature().indexOf(parameter);
    }

    /** The place among the written arguments of the first that goes to this parameter, or -1. */
    int indexOf(String parameter) {
        for (int argument = 0; argument < matched.length; argument++) {
            if (gives(argument, parameter)) {
                return argument;
            }
        }
        return -1;
    }

    boolean has(String parameter) {
        return indexOf(parameter) >= 0;
    }

    /** The argument of a parameter that every call has. */
    Expr require(String parameter) {
        return call.arguments().get(indexOf(parameter)).value();
    }

    Unsupported unsupported() {
        return new Unsupported("this use of " + builtin.label() + "()");
    }
}

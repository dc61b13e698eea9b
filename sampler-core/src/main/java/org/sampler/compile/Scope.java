package org.sampler.compile;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.syntax.Expr;

/** The local names of one inlined call. Beyond the outermost scope lie the known values of an environment. */
final class Scope {
    /** What a name holds at one point of the code. */
    sealed interface Content {}

    /** An argument that has not been used yet. R evaluates it at its first use, which decides the order of draws. */
    record Lazy(Expr expr, Scope scope) implements Content {}

    /** @param repeatable whether this came from a {@link Lazy} that can be evaluated again to the same effect */
    record Ready(Term term, boolean repeatable) implements Content {}

    enum Gap implements Content {
        /** The name means what it does further out. */
        UNDEFINED,
        /** A missing argument, or a name that means different things on different paths. */
        UNUSABLE
    }

    static final class Variable {
        final Scope scope;
        Content content = Gap.UNDEFINED;

        private Variable(Scope scope) {
            this.scope = scope;
        }
    }

    private final Map<String, Variable> variables = new HashMap<>(4);
    private final @Nullable Scope parent;
    private final Environment environment;
    private final @Nullable Scope caller;
    private final Expr.@Nullable Lambda running;

    /** How many branches and loops enclose the start of this scope. */
    final int nesting;

    int assignments;

    private Scope(
            @Nullable Scope parent,
            Environment environment,
            @Nullable Scope caller,
            Expr.@Nullable Lambda running,
            int nesting) {
        this.parent = parent;
        this.environment = environment;
        this.caller = caller;
        this.running = running;
        this.nesting = nesting;
    }

    static Scope of(Environment environment) {
        return new Scope(null, environment, null, null, 0);
    }

    /** A place for assignments that must not outlive one expression. */
    Scope local(int nesting) {
        return new Scope(this, environment, this, null, nesting);
    }

    /** The frame of a call made from here. */
    @SuppressWarnings("ReferenceEquality") // Equal text in another place is another function.
    Scope frame(Term.Inner function, int nesting) {
        for (Scope frame = this; frame != null; frame = frame.caller) {
            if (frame.running == function.lambda()) {
                throw new Unsupported("recursion");
            }
        }
        return new Scope(function.scope(), function.scope().environment, this, function.lambda(), nesting);
    }

    Environment environment() {
        return environment;
    }

    /** This scope's own variable, made if need be. */
    Variable variable(String name) {
        Variable variable = variables.get(name);
        if (variable == null) {
            variable = new Variable(this);
            variables.put(name, variable);
        }
        return variable;
    }

    void define(String name, Term term) {
        variable(name).content = new Ready(term, false);
    }

    /** The nearest variable by this name, or null to look in the environment. */
    @Nullable
    Variable find(String name) {
        Variable variable = variables.get(name);
        return variable != null && variable.content != Gap.UNDEFINED ? variable : findOutside(name);
    }

    @Nullable
    Variable findOutside(String name) {
        return parent == null ? null : parent.find(name);
    }
}

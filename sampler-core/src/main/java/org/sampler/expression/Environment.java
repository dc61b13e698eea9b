package org.sampler.expression;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;

/** Names and their values. Threads may share one while nothing is being defined in it. */
public final class Environment {
    private final Map<String, Promise> names = new HashMap<>(4);
    private final @Nullable Environment parent;

    // For the frame of a call: where it was made, and what it runs. Following the callers finds recursion.
    private final @Nullable Environment caller;
    private final Expr.@Nullable Lambda running;

    /** Whether no argument here or further out is still waiting to be evaluated. */
    private boolean settled;

    public Environment() {
        this(null, null, null, true);
    }

    private Environment(
            @Nullable Environment parent,
            @Nullable Environment caller,
            Expr.@Nullable Lambda running,
            boolean settled) {
        this.parent = parent;
        this.caller = caller;
        this.running = running;
        this.settled = settled;
    }

    /** A scope whose names hide this one's. */
    public Environment child() {
        return new Environment(this, null, null, true);
    }

    /** Gives a value to a name that this scope does not have yet. */
    public void define(String name, Value value) {
        if (names.putIfAbsent(name, new Promise(value)) != null) {
            throw new IllegalStateException("'" + name + "' is already defined");
        }
    }

    /** The nearest definition. The built-in names are not here: see {@link Builtins}. */
    public Optional<Value> find(String name) {
        Promise promise = lookUp(name);
        return Optional.ofNullable(promise == null ? null : promise.known());
    }

    /** What a call by this name reaches: the nearest function, passing over variables, or else a built-in. */
    public Optional<Function> findFunction(String name) {
        return Optional.ofNullable(function(name, new Evaluator(null)));
    }

    @Nullable
    Promise lookUp(String name) {
        for (Environment scope = this; scope != null; scope = scope.parent) {
            Promise promise = scope.names.get(name);
            if (promise != null) {
                return promise;
            }
        }
        return null;
    }

    @Nullable
    Function function(String name, Evaluator evaluator) {
        for (Environment scope = this; scope != null; scope = scope.parent) {
            Promise promise = scope.names.get(name);
            if (promise != null && promise.force(evaluator) instanceof Function function) {
                return function;
            }
        }
        return Builtins.function(name);
    }

    /** A place for assignments that must not outlive one expression. */
    Environment local() {
        return new Environment(this, this, null, false);
    }

    /** The frame for a call made from here. */
    Environment frame(Closure closure) {
        return new Environment(closure.environment(), this, closure.lambda(), false);
    }

    @SuppressWarnings("ReferenceEquality") // equal text in another place is another function
    boolean isInside(Closure closure) {
        for (Environment frame = this; frame != null; frame = frame.caller) {
            if (frame.running == closure.lambda()) {
                return true;
            }
        }
        return false;
    }

    void bind(String name, Promise promise) {
        names.put(name, promise);
    }

    /** Evaluates the arguments that a returned function still holds, after which it can be shared. */
    void settle(Evaluator evaluator) {
        Deque<Environment> waiting = new ArrayDeque<>(List.of(this));
        while (!waiting.isEmpty()) {
            for (Environment scope = waiting.pop(); scope != null && !scope.settled; scope = scope.parent) {
                scope.settled = true;
                for (Promise promise : new TreeMap<>(scope.names).values()) {
                    if (promise.force(evaluator) instanceof Closure closure) {
                        waiting.push(closure.environment());
                    }
                }
            }
        }
    }

    List<String> visibleNames() {
        List<String> visible = new ArrayList<>();
        for (Environment scope = this; scope != null; scope = scope.parent) {
            visible.addAll(scope.names.keySet());
        }
        return visible;
    }
}

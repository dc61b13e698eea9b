package org.sampler.expression;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;

/** The checker's view of the names local to one function, or to one expression. */
final class Locals {
    private final @Nullable Locals outer;

    /** Every name that the body assigns anywhere, which a function within it may see by the time it runs. */
    private final Set<String> assigned = new HashSet<>();

    private final Set<String> read = new HashSet<>();
    private final Map<String, Shape> shapes = new HashMap<>();

    /** Names that only some of the paths to this point assign. */
    private final Set<String> doubtful = new HashSet<>();

    private @Nullable String defining;

    Locals(@Nullable Locals outer, Expr body) {
        this.outer = outer;
        collect(body);
    }

    private void collect(Expr expr) {
        if (expr instanceof Expr.Assign assign) {
            assigned.add(assign.name());
        }
        if (!(expr instanceof Expr.Lambda)) {
            expr.children().forEach(this::collect);
        }
    }

    /** A local name's shape, and whether it is sure to hide a global one. */
    record Local(Shape shape, boolean certain) {}

    void assign(String name, Shape shape, boolean conditionally) {
        if (!conditionally) {
            doubtful.remove(name);
        } else if (!shapes.containsKey(name)) {
            doubtful.add(name);
        }
        boolean numeric = shape instanceof Shape.Numbers && shapes.get(name) instanceof Shape.Numbers;
        shapes.put(name, !conditionally ? shape : numeric ? Shape.NUMBERS : Shape.UNKNOWN);
    }

    @Nullable
    Local find(String name, boolean called) {
        for (Locals scope = this; scope != null; scope = scope.outer) {
            Shape shape = scope.shapes.get(name);
            boolean mayChange = scope != this && scope.assigned.contains(name);
            if (mayChange || (shape != null && !(called && shape instanceof Shape.Numbers))) {
                scope.read.add(name);
                return new Local(
                        mayChange || shape == null ? Shape.UNKNOWN : shape,
                        shape != null && !scope.doubtful.contains(name));
            }
        }
        return null;
    }

    /** Names the local function whose body the walk is about to enter, or none. */
    void define(@Nullable String function) {
        defining = function;
    }

    /** Whether this is the name of a local function, seen from within it. */
    boolean isDefining(String name) {
        return name.equals(defining) || (!shapes.containsKey(name) && outer != null && outer.isDefining(name));
    }

    /** The names here that have been looked up and are never assigned. */
    Set<String> needed() {
        Set<String> needed = new HashSet<>(read);
        needed.removeAll(assigned);
        return needed;
    }

    List<String> names() {
        List<String> names = outer == null ? new ArrayList<>() : outer.names();
        names.addAll(shapes.keySet());
        return names;
    }
}

package org.sampler.expression;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;

/**
 * Finds the mistakes that need no running. Declare an experiment's names in order, and check each expression when
 * just the names above it have been declared.
 */
public final class Checker {
    /**
     * What an expression reads, itself or through the functions it uses, in the order met. A variable is a leaf: what
     * it was computed from is not listed.
     */
    public record Dependencies(Set<String> globals, Set<String> builtins) {}

    /** {@code uses} are the names that a function will look up when it is called. */
    record Definition(Shape shape, List<Use> uses, Checker scope) {}

    private final @Nullable Checker parent;
    private final Map<String, Definition> definitions = new HashMap<>();
    private final Map<String, Position> later = new HashMap<>();

    /** Names that some function mentions: only these can close a circle of calls. */
    private final Set<String> mentioned = new HashSet<>();

    public Checker() {
        this(null);
    }

    private Checker(@Nullable Checker parent) {
        this.parent = parent;
    }

    /** A scope for trial variables or {@code x}. Functions defined outside it do not see them. */
    public Checker child() {
        return new Checker(this);
    }

    /** Announces a name that is defined further down. A function may mention it, if it is not called too soon. */
    public void later(String name, Position at) {
        later.putIfAbsent(name, at);
    }

    public void declare(String name, Shape shape) {
        definitions.put(name, new Definition(shape, List.of(), this));
    }

    /** Checks an expression, then declares the name as its value. */
    public List<Problem> let(String name, Expr expr) {
        if (expr instanceof Expr.Lambda) {
            declare(name, Shape.UNKNOWN);
        }
        Inspection inspection = new Inspection(this);
        Shape shape = inspection.shape(expr);
        List<Problem> problems = problems(expr, inspection);
        List<Use> held = new ArrayList<>();
        if (Shape.mayBeFunction(shape)) {
            for (Use use : inspection.uses()) {
                if (use.deferred() || !use.called() || mayGiveFunction(find(use))) {
                    held.add(use);
                    mentioned.add(use.name());
                }
            }
        }
        definitions.put(name, new Definition(shape, held, this));
        if (expr instanceof Expr.Lambda && mentioned.contains(name)) {
            reach(held, true).stream()
                    .filter(step -> step.use().name().equals(name))
                    .findFirst()
                    .ifPresent(step ->
                            problems.add(new Problem(step.origin().at(), Messages.recursion("'" + name + "'"))));
        }
        return problems;
    }

    /** Any other call made outside a function's body is over and done with. */
    private static boolean mayGiveFunction(@Nullable Definition callee) {
        return callee != null
                && (!(callee.shape() instanceof Shape.Callable function) || Shape.mayBeFunction(function.result()));
    }

    /** Checks an expression that may give anything. */
    public List<Problem> check(Expr expr) {
        Inspection inspection = new Inspection(this);
        inspection.shape(expr);
        return problems(expr, inspection);
    }

    /** Checks an expression that must give numbers. */
    public List<Problem> checkNumbers(Expr expr) {
        Inspection inspection = new Inspection(this);
        inspection.numbers(expr);
        return problems(expr, inspection);
    }

    /** Whether evaluating this might use the random stream. Merely defining a function does not. */
    public boolean draws(Expr expr) {
        return !(expr instanceof Expr.Lambda)
                && dependencies(expr).builtins().stream()
                        .anyMatch(name -> Builtins.find(name).orElseThrow().draws());
    }

    public Dependencies dependencies(Expr expr) {
        Inspection inspection = new Inspection(this);
        inspection.shape(expr);
        Set<String> globals = new LinkedHashSet<>();
        Set<String> builtins = new LinkedHashSet<>();
        for (Step step : reach(inspection.uses(), false)) {
            String name = step.use().name();
            Definition found = step.found();
            if (found != null) {
                globals.add(name);
            }
            boolean mayPassOver = found == null || (step.use().called() && found.shape() instanceof Shape.Unknown);
            if (mayPassOver && Builtins.function(name) != null) {
                builtins.add(name);
            }
        }
        return new Dependencies(Collections.unmodifiableSet(globals), Collections.unmodifiableSet(builtins));
    }

    private List<Problem> problems(Expr expr, Inspection inspection) {
        List<Problem> problems = new ArrayList<>(inspection.problems());
        Set<String> reported = new HashSet<>();
        for (Step step : expr instanceof Expr.Lambda ? List.<Step>of() : reach(inspection.uses(), true)) {
            String name = step.use().name();
            Position definition = announced(name);
            if (step.found() == null && definition != null && !step.use().fitsBuiltin() && reported.add(name)) {
                String user = step.origin().equals(step.use())
                        ? ""
                        : " by '" + step.origin().name() + "'";
                problems.add(new Problem(
                        step.origin().at(),
                        "'" + name + "' is used" + user + " before it is defined, on line " + definition.line()
                                + "; an experiment runs from top to bottom, so move that line up"));
            }
        }
        problems.sort(Comparator.comparingInt((Problem problem) -> problem.at().line())
                .thenComparingInt(problem -> problem.at().column()));
        return problems;
    }

    /** A use, what it refers to now, and the use in the checked expression that leads to it. */
    private record Step(Use use, @Nullable Definition found, Use origin) {}

    /** These uses, and those of every function that they lead to. */
    private List<Step> reach(List<Use> uses, boolean certainOnly) {
        List<Step> steps = new ArrayList<>();
        for (Use use : uses) {
            if (use.certain() || !certainOnly) {
                steps.add(new Step(use, find(use), use));
            }
        }
        Set<Definition> followed = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            Definition found = step.found();
            if (found != null
                    && (step.use().called() || found.shape() instanceof Shape.Callable)
                    && followed.add(found)) {
                for (Use use : found.uses()) {
                    if (use.certain() || !certainOnly) {
                        steps.add(new Step(use, found.scope().find(use), step.origin()));
                    }
                }
            }
        }
        return steps;
    }

    @Nullable
    Definition find(Use use) {
        for (Checker scope = this; scope != null; scope = scope.parent) {
            Definition found = scope.definitions.get(use.name());
            if (found != null && (!use.called() || Shape.mayBeFunction(found.shape()))) {
                return found;
            }
        }
        return null;
    }

    /** Where a name that has not been declared yet will be. */
    @Nullable
    Position announced(String name) {
        Position at = definitions.containsKey(name) ? null : later.get(name);
        return at != null || parent == null ? at : parent.announced(name);
    }

    List<String> visibleNames() {
        List<String> names = parent == null ? new ArrayList<>() : parent.visibleNames();
        names.addAll(definitions.keySet());
        return names;
    }
}

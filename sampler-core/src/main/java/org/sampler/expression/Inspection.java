package org.sampler.expression;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Operator;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** One walk over an expression, which works out its shape, the names it uses and its mistakes. */
final class Inspection {
    /** Suggestions take a search each, and after this many mistakes more do not help. */
    private static final int MAX_PROBLEMS = 20;

    private final Checker globals;
    private final List<Problem> problems = new ArrayList<>();
    private final List<Use> uses = new ArrayList<>();

    private @Nullable Locals locals;
    private boolean deferred;

    /** Whether this part may never run, because a condition guards it or nothing asks for its value. */
    private boolean guarded;

    Inspection(Checker globals) {
        this.globals = globals;
    }

    List<Problem> problems() {
        return problems;
    }

    List<Use> uses() {
        return uses;
    }

    Shape shape(Expr expr) {
        if (locals == null) {
            locals = new Locals(null, expr);
        }
        if (problems.size() >= MAX_PROBLEMS) {
            return Shape.UNKNOWN;
        }
        try {
            return inspect(expr, locals);
        } catch (ProblemException e) {
            problems.addAll(e.problems());
            return Shape.UNKNOWN;
        }
    }

    /** Inspects what must be numbers, and gives their value if it is a constant. */
    @Nullable
    Vector numbers(Expr expr) {
        return numbers(shape(expr), expr);
    }

    private @Nullable Vector numbers(Shape shape, Expr expr) {
        if (!(shape instanceof Shape.Numbers || shape instanceof Shape.Unknown)) {
            problems.add(new Problem(expr.at(), Messages.notNumbers(describe(shape))));
        }
        return shape instanceof Shape.Numbers numbers ? numbers.constant() : null;
    }

    private static String describe(Shape shape) {
        if (shape instanceof Shape.Named named) {
            return Messages.fields(named.fields().keySet());
        }
        return shape instanceof Shape.Callable ? "a function" : shape instanceof Shape.Quoted ? "a string" : "a number";
    }

    private Shape inspect(Expr expr, Locals scope) {
        if (expr instanceof Expr.Literal literal) {
            return new Shape.Numbers(Vector.of(literal.type(), literal.value()));
        } else if (expr instanceof Expr.Text) {
            return new Shape.Quoted();
        } else if (expr instanceof Expr.Name name) {
            return name(name.name(), name.at(), false, scope);
        } else if (expr instanceof Expr.Unary unary) {
            Vector operand = numbers(unary.operand());
            return new Shape.Numbers(operand == null ? null : Elementwise.prefix(unary.operator(), operand));
        } else if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (expr instanceof Expr.Field field) {
            return field(shape(field.target()), field);
        } else if (expr instanceof Expr.Call call) {
            return call(call, scope);
        } else if (expr instanceof Expr.Lambda lambda) {
            return function(lambda, scope);
        } else if (expr instanceof Expr.If conditional) {
            numbers(conditional.condition());
            Shape then = guarded(conditional.then());
            Shape otherwise = conditional.otherwise() == null ? then : guarded(conditional.otherwise());
            return then instanceof Shape.Numbers && otherwise instanceof Shape.Numbers ? Shape.NUMBERS : Shape.UNKNOWN;
        } else if (expr instanceof Expr.Assign assign) {
            scope.define(assign.value() instanceof Expr.Lambda ? assign.name() : null);
            Shape value = shape(assign.value());
            scope.define(null);
            scope.assign(assign.name(), value, guarded);
            return value;
        } else if (expr instanceof Expr.Block block) {
            Shape last = Shape.UNKNOWN;
            for (Expr statement : block.statements()) {
                last = shape(statement);
            }
            return last;
        }
        expr.children().forEach(this::numbers);
        return Shape.NUMBERS;
    }

    private Shape guarded(Expr expr) {
        boolean outer = guarded;
        guarded = true;
        Shape shape = shape(expr);
        guarded = outer;
        return shape;
    }

    private Shape name(String name, Position at, boolean called, Locals scope) {
        Locals.Local local = scope.find(name, called);
        if (local != null && called && scope.isDefining(name)) {
            throw new ProblemException(at, Messages.recursion("'" + name + "'"));
        }
        Use use = new Use(name, at, called, deferred, local == null);
        // A local that turns out to be no function leaves the call to a built-in, as in sample(sample).
        if (local == null
                || !local.certain()
                || (called && local.shape() instanceof Shape.Unknown && use.fitsBuiltin())) {
            uses.add(use);
        }
        Shape shape = local == null ? global(use, scope) : local.shape();
        // The guard may be just what keeps an invalid constant away.
        return guarded && shape instanceof Shape.Numbers ? Shape.NUMBERS : shape;
    }

    private Shape global(Use use, Locals scope) {
        Checker.Definition found = globals.find(use);
        Value builtin = use.called() ? Builtins.function(use.name()) : Builtins.value(use.name());
        if (found != null) {
            return found.shape();
        } else if (globals.announced(use.name()) != null && (deferred || !use.fitsBuiltin())) {
            return Shape.UNKNOWN;
        } else if (builtin != null) {
            return builtin instanceof Builtin function
                    ? Shape.Callable.of(function)
                    : new Shape.Numbers((Vector) builtin);
        }
        List<String> visible = globals.visibleNames();
        visible.addAll(scope.names());
        throw new ProblemException(
                use.at(),
                use.called()
                        ? Messages.unknownFunction(use.name(), visible)
                        : Messages.unknownVariable(use.name(), visible));
    }

    private Shape binary(Expr.Binary binary) {
        Operator operator = binary.operator();
        Vector left = numbers(binary.left());
        boolean lazy = operator == Operator.AND_ALSO || operator == Operator.OR_ELSE;
        Vector right = numbers(lazy ? guarded(binary.right()) : shape(binary.right()), binary.right());
        if (left == null || right == null || lazy || operator == Operator.RANGE) {
            return Shape.NUMBERS;
        }
        try {
            return new Shape.Numbers(Elementwise.combine(BinaryKernel.of(operator), left, right));
        } catch (IllegalArgumentException e) {
            throw new ProblemException(binary.at(), String.valueOf(e.getMessage()));
        }
    }

    private static Shape field(Shape target, Expr.Field field) {
        if (target instanceof Shape.Unknown) {
            return target;
        }
        if (!(target instanceof Shape.Named named)) {
            throw new ProblemException(field.at(), Messages.noFields(field.name()));
        }
        Shape shape = named.fields().get(field.name());
        if (shape != null) {
            return shape;
        }
        if (named.abbreviated() && named.fields().keySet().stream().anyMatch(name -> name.startsWith(field.name()))) {
            return Shape.NUMBERS;
        }
        throw new ProblemException(
                field.at(), Messages.unknownField(field.name(), named.fields().keySet()));
    }

    private Shape function(Expr.Lambda lambda, Locals outer) {
        Locals inner = new Locals(outer, lambda.body());
        lambda.parameters().forEach(parameter -> inner.assign(parameter.name(), Shape.UNKNOWN, false));
        boolean wasDeferred = deferred;
        deferred = true;
        locals = inner;
        Shape result = shape(lambda.body());
        // A default runs when it is first used, so it may see any of the body's names.
        locals = new Locals(inner, lambda);
        lambda.parameters().stream()
                .map(Expr.Parameter::fallback)
                .filter(Objects::nonNull)
                .forEach(this::guarded);
        locals = outer;
        deferred = wasDeferred;
        return new Shape.Callable(
                Signature.of(lambda, inner.needed()), result instanceof Shape.Numbers ? Shape.NUMBERS : result, null);
    }

    private Shape call(Expr.Call call, Locals scope) {
        Shape callee = Shape.UNKNOWN;
        int[] matched = {};
        try {
            callee = call.function() instanceof Expr.Name name
                    ? name(name.name(), name.at(), true, scope)
                    : shape(call.function());
            if (callee instanceof Shape.Callable function) {
                matched = function.signature().match(call.arguments(), call.at());
            } else if (!(callee instanceof Shape.Unknown)) {
                throw new ProblemException(call.at(), Messages.notFunction(describe(callee)));
            }
        } catch (ProblemException e) {
            problems.addAll(e.problems());
            callee = Shape.UNKNOWN;
        }
        if (!(callee instanceof Shape.Callable function) || function.builtin() == null) {
            call.arguments().forEach(argument -> guarded(argument.value()));
            return callee instanceof Shape.Callable function ? function.result() : Shape.UNKNOWN;
        }
        IdentityHashMap<Expr, Vector> constants = new IdentityHashMap<>();
        for (int i = 0; i < matched.length; i++) {
            Expr value = call.arguments().get(i).value();
            Vector constant = argument(function.signature().parameter(matched[i]), value, scope);
            if (constant != null) {
                constants.put(value, constant);
            }
        }
        Vector value = Constants.of(function.builtin(), call, constants);
        return value == null ? function.result() : new Shape.Numbers(value);
    }

    private @Nullable Vector argument(Signature.Parameter parameter, Expr value, Locals scope) {
        if (parameter.name().equals("expr")) {
            // What replicate repeats is the body of a function in all but name.
            locals = new Locals(scope, value);
            numbers(value);
            locals = scope;
            return null;
        }
        if (parameter.takes() == Signature.Takes.NUMBERS) {
            boolean lazy = List.of("yes", "no").contains(parameter.name());
            return numbers(lazy ? guarded(value) : shape(value), value);
        }
        boolean wantsFunction = parameter.takes() == Signature.Takes.FUNCTION;
        if (value instanceof Expr.Text text
                && (wantsFunction || parameter.name().equals("y"))) {
            name(text.value(), text.at(), true, scope);
        } else if (value instanceof Expr.Name name && wantsFunction) {
            name(name.name(), name.at(), true, scope);
        } else if (shape(value) instanceof Shape.Numbers && wantsFunction) {
            throw new ProblemException(value.at(), Messages.notFunction("a number"));
        }
        return null;
    }
}

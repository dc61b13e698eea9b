package org.sampler.expression;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Operator;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Type;

/**
 * Gives an expression the value R gives it, making R's draws in R's order. Every failure is a located
 * {@link ProblemException}, and an interrupt is a {@link CancellationException}. Use one instance per thread.
 */
public final class Evaluator {
    /** The most levels of operations and calls at one time, which a thread's default stack holds with room to spare. */
    public static final int MAX_DEPTH = 400;

    /** A call takes about this many times the stack of an operation. */
    private static final int CALL_DEPTH = 4;

    private final @Nullable RandomGenerator random;
    private final String whyNoStream;
    private int depth;

    /** With no generator, a draw is an error. */
    public Evaluator(@Nullable RandomGenerator random) {
        this(random, "nothing may be drawn here; draw in a let or a step, after a line such as seed = 1");
    }

    private Evaluator(@Nullable RandomGenerator random, String whyNoStream) {
        this.random = random;
        this.whyNoStream = whyNoStream;
    }

    /** Assignments within the expression end with it. */
    public Value evaluate(Expr expr, Environment environment) {
        return settled(valueOf(expr, environment.local()));
    }

    /** Evaluates an expression that must give numbers, and not a matrix of them. */
    public Vector vector(Expr expr, Environment environment) {
        Vector vector = numbers(evaluate(expr, environment), expr.at());
        if (vector.isMatrix()) {
            throw new ProblemException(expr.at(), Messages.MATRIX);
        }
        return vector;
    }

    /** Evaluates an expression that must give one number, which may be NaN. */
    public double number(Expr expr, Environment environment) {
        return single(expr, environment.local(), "one number is needed here");
    }

    /** Evaluates an expression as {@code if} would. */
    public boolean condition(Expr expr, Environment environment) {
        return holds(expr, environment.local());
    }

    /** Calls a function with arguments by position. Problems with the call itself are placed at {@code at}. */
    public Value call(Function function, Position at, Value... arguments) {
        return call(function, at, Collections.nCopies(arguments.length, Invocation.computed(at)), arguments);
    }

    /** Calls a function with arguments that are named as written and already evaluated. Not for replicate. */
    public Value call(Function function, Position at, List<Expr.Argument> written, Value... arguments) {
        Promise[] promises = new Promise[arguments.length];
        Arrays.setAll(promises, i -> new Promise(arguments[i]));
        return settled(Invocation.of(function, written, at, new Environment()).run(this, promises));
    }

    private static Value settled(Value value) {
        if (value instanceof Closure closure) {
            String why = "R would put off this draw until the returned function is called; draw it in a let of its own";
            closure.environment().settle(new Evaluator(null, why));
        }
        return value;
    }

    RandomGenerator random() {
        if (random == null) {
            throw new IllegalArgumentException(whyNoStream);
        }
        return random;
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    static Vector numbers(Value value, Position at) {
        if (value instanceof Vector vector) {
            return vector;
        }
        throw new ProblemException(at, Messages.notNumbers(value.describe()));
    }

    Value valueOf(Expr expr, Environment scope) {
        if (expr instanceof Expr.Literal literal) {
            return Vector.of(literal.type(), literal.value());
        }
        int levels = expr instanceof Expr.Call ? CALL_DEPTH : 1;
        depth += levels;
        try {
            if (depth > MAX_DEPTH) {
                throw new ProblemException(
                        expr.at(),
                        "calls and operations nest too deeply here, past " + MAX_DEPTH / CALL_DEPTH
                                + " calls; compute a part first with let");
            }
            return expr instanceof Expr.Name name ? variable(name, scope) : compound(expr, scope);
        } catch (IllegalArgumentException e) {
            throw new ProblemException(expr.at(), String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            throw new ProblemException(
                    expr.at(),
                    "there is not enough memory for this; ask for fewer values, or give Java more, as with"
                            + " MAVEN_OPTS=-Xmx4g");
        } finally {
            depth -= levels;
        }
    }

    private Value compound(Expr expr, Environment scope) {
        if (expr instanceof Expr.Binary binary) {
            return binary(binary, scope);
        } else if (expr instanceof Expr.Call call) {
            return invoke(call, scope);
        } else if (expr instanceof Expr.Unary unary) {
            return Elementwise.prefix(unary.operator(), operand(unary.operand(), scope));
        } else if (expr instanceof Expr.Index index) {
            return Indexing.select(operand(index.target(), scope), operand(index.index(), scope));
        } else if (expr instanceof Expr.Field field) {
            return field(valueOf(field.target(), scope), field.name());
        } else if (expr instanceof Expr.If conditional) {
            Expr branch = branch(conditional, scope);
            if (branch == null) {
                throw new IllegalArgumentException("the condition is false and there is no else, so no value; add one");
            }
            return valueOf(branch, scope);
        } else if (expr instanceof Expr.Block block) {
            int last = block.statements().size() - 1;
            for (int i = 0; i < last; i++) {
                execute(block.statements().get(i), scope);
            }
            return valueOf(block.statements().get(last), scope);
        } else if (expr instanceof Expr.Assign assign) {
            Value value = valueOf(assign.value(), scope);
            scope.bind(assign.name(), new Promise(value));
            return value;
        } else if (expr instanceof Expr.Lambda lambda) {
            return new Closure(lambda, scope, Signature.of(lambda, Set.of()));
        }
        return new Text(((Expr.Text) expr).value());
    }

    /** Runs a statement whose value is not wanted, where an if needs no else. */
    private void execute(Expr statement, Environment scope) {
        if (statement instanceof Expr.If conditional) {
            Expr branch = branch(conditional, scope);
            if (branch != null) {
                execute(branch, scope);
            }
        } else if (statement instanceof Expr.Block block) {
            block.statements().forEach(inner -> execute(inner, scope));
        } else {
            valueOf(statement, scope);
        }
    }

    private @Nullable Expr branch(Expr.If conditional, Environment scope) {
        return holds(conditional.condition(), scope) ? conditional.then() : conditional.otherwise();
    }

    private boolean holds(Expr condition, Environment scope) {
        double value = single(condition, scope, "a condition must be one TRUE or FALSE, as from any() or all()");
        if (Double.isNaN(value)) {
            throw new ProblemException(condition.at(), Messages.NAN_CONDITION);
        }
        return value != 0;
    }

    private Vector operand(Expr expr, Environment scope) {
        Value value = valueOf(expr, scope);
        return value instanceof Vector vector ? vector : numbers(value, expr.at());
    }

    private double single(Expr expr, Environment scope, String rule) {
        Vector vector = operand(expr, scope);
        if (vector.length() != 1) {
            throw new ProblemException(expr.at(), rule + ", but this gives " + vector.describe());
        }
        return vector.get(0);
    }

    private Value binary(Expr.Binary binary, Environment scope) {
        Operator operator = binary.operator();
        if (operator == Operator.RANGE) {
            String rule = "each end of a:b must be one number";
            return Sequences.range(single(binary.left(), scope, rule), single(binary.right(), scope, rule));
        }
        BinaryKernel kernel = BinaryKernel.of(operator);
        if (operator != Operator.AND_ALSO && operator != Operator.OR_ELSE) {
            return Elementwise.combine(kernel, operand(binary.left(), scope), operand(binary.right(), scope));
        }
        String rule = "&& and || take one value on each side, unlike & and |";
        double left = single(binary.left(), scope, rule);
        boolean decided = operator == Operator.AND_ALSO ? left == 0 : Math.abs(left) > 0;
        return Vector.of(
                Type.LOGICAL, kernel.applyAsDouble(left, decided ? left : single(binary.right(), scope, rule)));
    }

    private Value variable(Expr.Name name, Environment scope) {
        Promise promise = scope.lookUp(name.name());
        Value value = promise == null ? Builtins.value(name.name()) : promise.force(this);
        if (value == null) {
            throw new IllegalArgumentException(
                    promise == null
                            ? Messages.unknownVariable(name.name(), scope.visibleNames())
                            : Messages.missing(name.name()));
        }
        return value;
    }

    private static Value field(Value target, String name) {
        if (target instanceof Fields fields) {
            return fields.find(name)
                    .orElseThrow(() -> new IllegalArgumentException(Messages.unknownField(name, fields.names())));
        }
        throw new IllegalArgumentException(Messages.noFields(name));
    }

    Function function(String name, Position at, Environment scope) {
        Function function = scope.function(name, this);
        if (function == null) {
            throw new ProblemException(at, Messages.unknownFunction(name, scope.visibleNames()));
        }
        return function;
    }

    private Value invoke(Expr.Call call, Environment scope) {
        Value callee = call.function() instanceof Expr.Name name
                ? function(name.name(), name.at(), scope)
                : valueOf(call.function(), scope);
        if (!(callee instanceof Function function)) {
            throw new IllegalArgumentException(Messages.notFunction(callee.describe()));
        }
        Promise[] promises = new Promise[call.arguments().size()];
        for (int i = 0; i < promises.length; i++) {
            promises[i] = new Promise(call.arguments().get(i).value(), scope);
        }
        return Invocation.of(function, call.arguments(), call.at(), scope).run(this, promises);
    }
}

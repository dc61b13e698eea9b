package org.sampler.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.sampler.math.Decimals;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/** The arguments of one call to a built-in. Each is evaluated when it is first asked for. */
public final class Arguments {
    private final Evaluator evaluator;
    private final Invocation call;
    private final Signature signature;
    private final Promise[] promises;

    Arguments(Evaluator evaluator, Invocation call, Promise[] promises) {
        this.evaluator = evaluator;
        this.call = call;
        this.signature = call.function().signature();
        this.promises = promises;
    }

    /** R's primitive functions evaluate every argument first, from left to right. */
    void evaluateAsWritten() {
        for (int i = 0; i < promises.length; i++) {
            value(i);
        }
    }

    void evaluateFirst() {
        if (promises.length > 0) {
            value(0);
        }
    }

    RandomGenerator random() {
        return evaluator.random();
    }

    boolean has(String name) {
        return find(name) >= 0;
    }

    Value value(String name) {
        int argument = find(name);
        if (argument >= 0) {
            return value(argument);
        }
        double fallback = signature.parameter(signature.indexOf(name)).fallback();
        if (Double.isNaN(fallback)) {
            throw new IllegalArgumentException(Messages.missing(name));
        }
        return Vector.of(fallback);
    }

    Vector vector(String name) {
        Value value = value(name);
        return value instanceof Vector vector ? vector : Evaluator.numbers(value, place(find(name)));
    }

    /** A vector that R would treat by rows or columns if it were a matrix. */
    Vector plainVector(String name) {
        Vector vector = vector(name);
        if (vector.isMatrix()) {
            throw new IllegalArgumentException(Messages.MATRIX);
        }
        return vector;
    }

    double number(String name) {
        Vector vector = vector(name);
        if (vector.length() != 1 || Double.isNaN(vector.get(0))) {
            throw new IllegalArgumentException(name + " must be one number, but is " + vector.describe());
        }
        return vector.get(0);
    }

    double number(String name, double fallback) {
        return has(name) ? number(name) : fallback;
    }

    /** A length or a number of times. R drops any fraction. */
    double count(String name) {
        return count(name, number(name));
    }

    static double count(String name, double count) {
        if (count < 0) {
            throw new IllegalArgumentException(name + " must not be negative, but is " + Decimals.format(count));
        }
        return Math.floor(count);
    }

    boolean flag(String name) {
        return number(name) != 0;
    }

    String choice(String name, String... choices) {
        if (!has(name)) {
            return choices[0];
        }
        if (value(name) instanceof Text text && !text.value().isEmpty()) {
            for (String choice : choices) {
                if (choice.startsWith(text.value())) {
                    return choice;
                }
            }
        }
        throw new IllegalArgumentException(name + " must be \"" + String.join("\" or \"", choices) + "\"");
    }

    /** Whatever went to {@code ...}. */
    List<Vector> rest() {
        int dots = signature.indexOf("...");
        List<Vector> rest = new ArrayList<>(promises.length);
        for (int i = 0; i < promises.length; i++) {
            if (call.matched()[i] == dots) {
                rest.add(Evaluator.numbers(value(i), place(i)));
            }
        }
        return rest;
    }

    /** Evaluates an argument afresh, with assignments of its own. */
    Vector repeat(String name) {
        Evaluator.stopIfInterrupted();
        Expr expr = call.arguments().get(find(name)).value();
        return Evaluator.numbers(evaluator.valueOf(expr, call.caller().local()), expr.at());
    }

    /** The function in an argument, ready to be called with one value and whatever went to {@code ...}. */
    UnaryOperator<Vector> callback(String name) {
        int argument = find(name);
        Position at = place(argument);
        List<Expr.Argument> written = new ArrayList<>(List.of(Invocation.computed(at)));
        Promise[] passed = new Promise[promises.length + 1];
        for (int i = 0; i < promises.length; i++) {
            if (call.matched()[i] == signature.indexOf("...")) {
                passed[written.size()] = promises[i];
                written.add(call.arguments().get(i));
            }
        }
        Invocation inner = Invocation.of(function(argument), written, at, call.caller());
        return x -> {
            Promise[] arguments = Arrays.copyOf(passed, written.size());
            arguments[0] = new Promise(x);
            return Evaluator.numbers(inner.run(evaluator, arguments), at);
        };
    }

    /** As with R's match.fun, a string or a variable's name stands for the function of that name. */
    private Function function(int argument) {
        Value value = value(argument);
        if (value instanceof Function function) {
            return function;
        } else if (value instanceof Text text) {
            return evaluator.function(text.value(), place(argument), call.caller());
        } else if (call.arguments().get(argument).value() instanceof Expr.Name name) {
            return evaluator.function(name.name(), name.at(), call.caller());
        }
        throw new ProblemException(place(argument), Messages.notFunction(value.describe()));
    }

    private int find(String name) {
        int[] matched = call.matched();
        for (int i = 0; i < matched.length; i++) {
            if (signature.parameter(matched[i]).name().equals(name)) {
                return i;
            }
        }
        return -1;
    }

    private Value value(int argument) {
        return Objects.requireNonNull(promises[argument].force(evaluator));
    }

    private Position place(int argument) {
        return call.arguments().get(argument).value().at();
    }
}

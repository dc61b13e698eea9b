package org.sampler.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.sampler.compile.Names;
import org.sampler.expression.Closure;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Operator;
import org.sampler.syntax.ProblemException;

/**
 * Guesses where formulas in x have peaks, edges and gaps too narrow for a blind search: where x, as the formula shifts
 * and scales it, meets one of the formula's constants, and halfway between such places.
 */
final class Landmarks {
    private static final int MOST_CONSTANTS = 48;
    private static final int MOST_PLACES = 256;

    /** Of a longer vector, only the least value, the mean and the greatest count. */
    private static final int SHORT_VECTOR = 12;

    private final DoubleStream.Builder constants = DoubleStream.builder().add(0).add(1);

    /** For each use of a variable, the way back from the arithmetic around it to the variable. */
    private final List<DoubleUnaryOperator> inverses = new ArrayList<>();

    private final Set<Closure> followed = Collections.newSetFromMap(new IdentityHashMap<>());

    private Landmarks() {
        inverses.add(DoubleUnaryOperator.identity());
    }

    static double[] of(List<Expr> formulas, Environment names) {
        Landmarks landmarks = new Landmarks();
        for (Expr formula : formulas) {
            landmarks.visit(formula, new Scope(names, Set.of("x")), DoubleUnaryOperator.identity());
        }
        double[] places = landmarks.places();
        DoubleStream halfway = IntStream.range(1, places.length).mapToDouble(i -> places[i - 1] / 2 + places[i] / 2);
        return DoubleStream.concat(Arrays.stream(places), halfway).toArray();
    }

    private double[] places() {
        double[] values = constants
                .build()
                .map(Math::abs)
                .distinct()
                .limit(MOST_CONSTANTS)
                .flatMap(size -> DoubleStream.of(size, -size))
                .toArray();
        return inverses.stream()
                .flatMapToDouble(inverse -> Arrays.stream(values).map(inverse))
                .filter(Double::isFinite)
                .map(x -> x + 0.0)
                .distinct()
                .limit(MOST_PLACES)
                .sorted()
                .toArray();
    }

    /** The names that have values, and the variables that hide some of them. */
    private record Scope(Environment names, Set<String> variables) {
        /** Empty for an expression that moves with a variable, or draws. */
        Optional<Value> constant(Expr expr) {
            if (expr instanceof Expr.Lambda || !Collections.disjoint(Names.freeIn(expr), variables)) {
                return Optional.empty();
            }
            try {
                return Optional.of(new Evaluator(null).evaluate(expr, names.child()));
            } catch (ProblemException e) {
                return Optional.empty();
            }
        }

        Scope inside(Expr.Lambda lambda) {
            Set<String> more = new HashSet<>(variables);
            lambda.parameters().forEach(parameter -> more.add(parameter.name()));
            return new Scope(names, more);
        }
    }

    /** Returns the expression's value if it is one constant number, and otherwise NaN. */
    private double visit(Expr expr, Scope scope, DoubleUnaryOperator inverse) {
        Value value = scope.constant(expr).orElse(null);
        if (value instanceof Vector vector) {
            add(vector.toArray());
            return vector.length() == 1 ? vector.get(0) : Double.NaN;
        }
        if (value instanceof Closure closure && followed.add(closure)) {
            visit(closure.lambda(), new Scope(closure.environment(), Set.of()), inverse);
        } else if (expr instanceof Expr.Name && value == null) {
            inverses.add(inverse);
        } else if (expr instanceof Expr.Unary unary && unary.operator() == Operator.NEGATE) {
            visit(unary.operand(), scope, y -> -inverse.applyAsDouble(y));
        } else if (expr instanceof Expr.Binary binary) {
            boolean constantFirst = scope.constant(binary.left()).isPresent();
            double known = visit(constantFirst ? binary.left() : binary.right(), scope, DoubleUnaryOperator.identity());
            visit(
                    constantFirst ? binary.right() : binary.left(),
                    scope,
                    undo(binary.operator(), known, constantFirst)
                            .map(inverse::andThen)
                            .orElse(DoubleUnaryOperator.identity()));
        } else {
            Scope inner = expr instanceof Expr.Lambda lambda ? scope.inside(lambda) : scope;
            expr.children().forEach(child -> visit(child, inner, DoubleUnaryOperator.identity()));
        }
        return Double.NaN;
    }

    private static Optional<DoubleUnaryOperator> undo(Operator operator, double known, boolean constantFirst) {
        return Double.isNaN(known)
                ? Optional.empty()
                : switch (operator) {
                    case ADD -> Optional.of(y -> y - known);
                    case SUBTRACT -> Optional.of(y -> constantFirst ? known - y : y + known);
                    case MULTIPLY -> Optional.of(y -> y / known);
                    case DIVIDE -> Optional.of(y -> constantFirst ? known / y : y * known);
                    default -> Optional.empty();
                };
    }

    private void add(double[] values) {
        if (values.length <= SHORT_VECTOR) {
            Arrays.stream(values).forEach(constants);
        } else {
            var summary = Arrays.stream(values).summaryStatistics();
            constants.add(summary.getMin()).add(summary.getAverage()).add(summary.getMax());
        }
    }
}

package org.sampler.report.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sampler.report.experiment.Method;
import org.sampler.report.experiment.Statement;
import org.sampler.stats.Summaries;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Type;

/** Works out how many leading elements of each name are read, so that a printed {@code head()} costs only those. */
final class Demand {
    private static final int HEAD_DEFAULT = 6;

    private final Vectorised vectorised;
    /** By name, or by a path such as {@code joint$all$p}. */
    private final Map<String, Long> lengths = new HashMap<>();

    Demand(Vectorised vectorised) {
        this.vectorised = vectorised;
    }

    /** What the wanted expressions read of the last statement that draws, among all those they need. */
    Prefix on(Statement last, List<Statement> needed, List<Expr> wanted) {
        wanted.forEach(expression -> note(expression, Prefix.ALL));
        Deque<Statement.Let> derived = new ArrayDeque<>();
        int lastPlace = needed.indexOf(last);
        for (int i = 0; i < needed.size(); i++) {
            if (i > lastPlace && needed.get(i) instanceof Statement.Let let && !holdsFunction(let.value())) {
                derived.push(let);
            } else {
                needed.get(i).expressions().forEach(expression -> note(expression, Prefix.ALL));
            }
        }
        derived.forEach(let -> note(let.value(), lengths.getOrDefault(let.name(), Prefix.ALL)));
        if (last instanceof Statement.Step step) {
            return onStep(step.name(), step.method() instanceof Method.Rejection);
        }
        long length = lengths.getOrDefault(last.name(), Prefix.ALL);
        return vectorised
                .firstDraws(last.expressions().get(0), length)
                .map(shorter -> new Prefix(length, false, shorter))
                .orElse(Prefix.WHOLE);
    }

    private Prefix onStep(String step, boolean rejection) {
        long length = 1;
        boolean ofAllTrials = true;
        for (Map.Entry<String, Long> read : lengths.entrySet()) {
            String path = read.getKey();
            if (path.equals(step) || path.startsWith(step + "$")) {
                boolean column = rejection ? !path.matches(".*\\$n\\.(proposals|accepted)") : path.equals(step + "$x");
                length = Math.max(length, column && !path.equals(step) ? read.getValue() : Prefix.ALL);
                ofAllTrials &= path.startsWith(step + "$all$");
            }
        }
        return new Prefix(length, ofAllTrials, null);
    }

    private void note(Expr expression, long length) {
        Optional<String> path = path(expression);
        Optional<Expr> operand = vectorised.soleOperand(expression);
        if (path.isPresent()) {
            lengths.merge(path.get(), length, Math::max);
        } else if (operand.isPresent()) {
            note(operand.get(), length);
        } else if (expression instanceof Expr.Index index) {
            note(index.target(), greatest(index.index()));
            note(index.index(), Prefix.ALL);
        } else if (expression instanceof Expr.Call call && vectorised.callsOn(call, "head"::equals)) {
            List<Expr.Argument> arguments = call.arguments();
            long count = arguments.size() == 1
                    ? HEAD_DEFAULT
                    : greatest(arguments.get(1).value());
            note(arguments.get(0).value(), count);
            arguments.stream().skip(1).forEach(argument -> note(argument.value(), Prefix.ALL));
        } else {
            expression.children().forEach(child -> note(child, Prefix.ALL));
        }
    }

    /** The greatest of some constant, positive indices. Ones alone may be a recycled {@code TRUE}. */
    private long greatest(Expr indices) {
        double[] values = vectorised.constant(indices);
        boolean plainOne = indices instanceof Expr.Literal literal && literal.type() != Type.LOGICAL;
        boolean positive = values.length > 0 && Summaries.min(values) >= 1 && (plainOne || Summaries.max(values) > 1);
        return positive ? (long) Summaries.max(values) : Prefix.ALL;
    }

    private static Optional<String> path(Expr expression) {
        if (expression instanceof Expr.Field field) {
            return path(field.target()).map(owner -> owner + "$" + field.name());
        }
        return expression instanceof Expr.Name name ? Optional.of(name.name()) : Optional.empty();
    }

    /** A function may read names that are defined below it, and has names of its own. */
    private static boolean holdsFunction(Expr expression) {
        return expression instanceof Expr.Lambda
                || expression.children().stream().anyMatch(Demand::holdsFunction);
    }
}

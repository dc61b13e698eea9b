package org.sampler.expression;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;

/** What the checker can tell from the constant arguments of a call. */
final class Constants {
    private static final int MAX_LENGTH = 100;

    private Constants() {}

    /**
     * The call's value, if it is cheap and all its arguments are known.
     *
     * @throws ProblemException if a known argument is invalid
     */
    static @Nullable Vector of(Builtin builtin, Expr.Call call, IdentityHashMap<Expr, Vector> known) {
        try {
            if (builtin instanceof DistributionFunction function) {
                validate(function, function.bind(call), known);
            }
        } catch (IllegalArgumentException e) {
            throw new ProblemException(call.at(), builtin.label() + "(): " + e.getMessage());
        }
        boolean cheap = builtin instanceof UnaryKernel || builtin == VectorFunction.C;
        if (!cheap
                || known.size() < call.arguments().size()
                || known.values().stream().mapToInt(Vector::length).sum() > MAX_LENGTH) {
            return null;
        }
        Value[] arguments = call.arguments().stream()
                .map(argument -> known.get(argument.value()))
                .toArray(Value[]::new);
        return (Vector) new Evaluator(null).call(builtin, call.at(), call.arguments(), arguments);
    }

    private static void validate(
            DistributionFunction function, DistributionFunction.Bound call, IdentityHashMap<Expr, Vector> known) {
        Vector count = known.get(call.first());
        if (function.draws() && count != null && count.length() == 1) {
            Vector.checkLength(Arguments.count("n", count.get(0)));
        }
        // 1 is valid for every parameter, whatever the other is, but for the uniform's two ends.
        double[][] values = {{1}, {1}};
        for (int i = 0; i < call.parameters().size(); i++) {
            Expr parameter = call.parameters().get(i);
            Vector value =
                    parameter instanceof Expr.Literal literal ? Vector.of(literal.value()) : known.get(parameter);
            if (value != null) {
                values[i] = value.toArray();
            } else if (call.family() == Family.UNIFORM) {
                return;
            }
        }
        Recycled distributions = new Recycled(call.family().factory(), values[0], values[1]);
        for (int i = 0; i < distributions.length(); i++) {
            distributions.next();
        }
    }
}

package org.sampler.report.run;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.sampler.expression.DistributionFunction.Kind;
import org.sampler.report.experiment.Names;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Type;

/** Recognises expressions whose leading elements do not depend on how many follow. */
final class Vectorised {

    private static final String ELEMENTWISE =
            "abs|sign|sqrt|exp|expm1|log|log1p|log2|log10|sin|cos|tan|atan|floor|ceiling|round";
    /** For a larger sample from a huge population, R changes its algorithm. */
    private static final double LARGEST_SAMPLE = 5e6;

    private final Dependencies dependencies;
    private final Function<Expr, double[]> constants;

    Vectorised(Dependencies dependencies, Function<Expr, double[]> constants) {
        this.dependencies = dependencies;
        this.constants = constants;
    }

    /** The numbers that an expression has under every seed, or none. */
    double[] constant(Expr expression) {
        return constants.apply(expression);
    }

    /** Whether this calls a built-in whose name matches, with its first argument given by position. */
    boolean callsOn(Expr.Call call, Predicate<String> names) {
        return calls(call, names)
                && !call.arguments().isEmpty()
                && call.arguments().get(0).name() == null;
    }

    /** The one vector in an elementwise operation whose other operands are single constants. */
    Optional<Expr> soleOperand(Expr expression) {
        if (expression instanceof Expr.Unary unary) {
            return Optional.of(unary.operand());
        }
        if (expression instanceof Expr.Binary binary
                && !binary.operator().symbol().matches(":|&&|\\|\\|")) {
            return isScalar(binary.right())
                    ? Optional.of(binary.left())
                    : Optional.of(binary.right()).filter(right -> isScalar(binary.left()));
        }
        if (expression instanceof Expr.Call call
                && callsOn(
                        call, name -> name.matches(ELEMENTWISE) || Names.isDistribution(name, Kind.D, Kind.P, Kind.Q))
                && call.arguments().stream().skip(1).allMatch(other -> isScalar(other.value()))) {
            return Optional.of(call.arguments().get(0).value());
        }
        return Optional.empty();
    }

    /** The same expression, drawing only its first few elements. */
    Optional<Expr> firstDraws(Expr expression, long length) {
        Optional<Expr> operand = soleOperand(expression);
        if (operand.isPresent()) {
            return firstDraws(operand.get(), length).map(shorter -> replace(expression, operand.get(), shorter));
        }
        if (!(expression instanceof Expr.Call call)) {
            return Optional.empty();
        }
        return size(call)
                .filter(size -> isScalar(size) && constant(size)[0] > length)
                .map(size -> replace(call, size, new Expr.Literal(size.at(), (double) length, Type.DOUBLE)));
    }

    private Optional<Expr> size(Expr.Call call) {
        if (calls(call, "replicate"::equals)) {
            return argument(call, "n", 0);
        }
        if (call.arguments().stream().anyMatch(argument -> dependencies.draws(argument.value()))) {
            return Optional.empty();
        }
        if (calls(call, "sample"::equals)) {
            return argument(call, "size", 1).filter(size -> isScalar(size) && constant(size)[0] <= LARGEST_SAMPLE);
        }
        return calls(call, name -> Names.isDistribution(name, Kind.R)) ? argument(call, "n", 0) : Optional.empty();
    }

    private static Optional<Expr> argument(Expr.Call call, String name, int position) {
        List<Expr.Argument> arguments = call.arguments();
        return arguments.stream()
                .filter(argument -> name.equals(argument.name()))
                .findFirst()
                .or(() -> arguments.stream()
                        .takeWhile(argument -> argument.name() == null)
                        .skip(position)
                        .findFirst())
                .map(Expr.Argument::value);
    }

    private boolean calls(Expr.Call call, Predicate<String> names) {
        return call.function() instanceof Expr.Name name
                && names.test(name.name())
                && !dependencies.defines(name.name());
    }

    private boolean isScalar(Expr expression) {
        return constant(expression).length == 1;
    }

    private static Expr replace(Expr parent, Expr child, Expr other) {
        UnaryOperator<Expr> swap = part -> part.equals(child) ? other : part;
        if (parent instanceof Expr.Unary unary) {
            return new Expr.Unary(unary.at(), unary.operator(), other);
        }
        if (parent instanceof Expr.Binary binary) {
            return new Expr.Binary(
                    binary.at(), binary.operator(), swap.apply(binary.left()), swap.apply(binary.right()));
        }
        Expr.Call call = (Expr.Call) parent;
        return new Expr.Call(
                call.at(),
                call.function(),
                call.arguments().stream()
                        .map(argument ->
                                new Expr.Argument(argument.at(), argument.name(), swap.apply(argument.value())))
                        .toList());
    }
}

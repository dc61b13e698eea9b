package org.sampler.report.experiment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sampler.expression.Builtins;
import org.sampler.expression.Checker;
import org.sampler.expression.DistributionFunction;
import org.sampler.expression.Shape;
import org.sampler.model.Draw;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Problem;

/** Tells the static checker what an experiment defines. */
public final class Names {
    private Names() {}

    /** A checker that knows every name of the experiment. */
    public static Checker of(Experiment experiment) {
        Checker checker = announcing(experiment);
        experiment.statements().forEach(statement -> declare(statement, checker));
        return checker;
    }

    /** Whether running the statement takes numbers from the stream. */
    public static boolean draws(Statement statement, Checker checker) {
        if (statement instanceof Statement.Let let) {
            return !(let.value() instanceof Expr.Lambda) && checker.draws(let.value());
        }
        return statement instanceof Statement.Step step && step.extent() != null;
    }

    /** Whether R's function of this name belongs to a distribution, and is of one of these kinds. */
    public static boolean isDistribution(String name, DistributionFunction.Kind... kinds) {
        return Builtins.find(name).orElse(null) instanceof DistributionFunction function
                && List.of(kinds).contains(function.kind());
    }

    static Checker announcing(Experiment experiment) {
        Checker checker = new Checker();
        experiment.statements().stream()
                .filter(statement -> !(statement instanceof Statement.Seed))
                .forEach(statement -> checker.later(statement.name(), statement.at()));
        return checker;
    }

    /** Declares what the statement defines, and gives the problems of a {@code let}. */
    static List<Problem> declare(Statement statement, Checker checker) {
        if (statement instanceof Statement.Let let) {
            return checker.let(let.name(), let.value());
        }
        if (statement instanceof Statement.Data data) {
            Stream<String> columns = Stream.concat(data.columns().keySet().stream(), data.unusable().keySet().stream());
            checker.declare(data.name(), Shape.fields(numbers(columns)));
        } else if (statement instanceof Statement.Step step) {
            checker.declare(step.name(), Shape.fields(results(step.method())));
        }
        return List.of();
    }

    private static Map<String, Shape> results(Method method) {
        Map<String, Shape> fields = new LinkedHashMap<>();
        if (method instanceof Method.Rejection rejection) {
            fields.putAll(numbers(rejection.variables()));
            if (rejection.keepAll()) {
                fields.put(
                        "all", Shape.fields(numbers(rejection.draws().stream().map(Draw::name))));
            }
        } else if (method instanceof Method.Hull) {
            fields.putAll(numbers(Stream.of("x", "mass", "points", "n.evaluations")));
            fields.put("upper", Shape.FUNCTION);
            fields.put("squeeze", Shape.FUNCTION);
        } else {
            fields.putAll(numbers(Stream.of("x", "bound")));
        }
        fields.putAll(numbers(Stream.of("n.proposals", "n.accepted")));
        return fields;
    }

    private static Map<String, Shape> numbers(Stream<String> names) {
        Map<String, Shape> fields = new LinkedHashMap<>();
        names.forEach(name -> fields.put(name, Shape.NUMBERS));
        return fields;
    }
}

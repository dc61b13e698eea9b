package org.sampler.report.figure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.sampler.report.experiment.Entry;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Deparser;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Operator;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Source;

/** The other ways in which R says what to draw, such as {@code plot(density(v), main = "Draws")}. */
final class Idioms {
    private static final Set<String> PLOTTERS = Set.of("plot", "points", "lines", "barplot");
    private static final Set<String> PLOTTABLE = Set.of("density", "table", "ecdf", "hist");
    private static final Set<String> ELEMENTWISE = Set.of("cumsum", "round", "log", "log10", "sqrt");
    private static final Map<String, String> TYPES = Map.of("p", "points", "l", "lines", "h", "barplot");

    private final Map<String, Expr> lets = new HashMap<>();
    private final Map<String, Expr> tables = new HashMap<>();

    Idioms(Experiment experiment) {
        for (Statement statement : experiment.statements()) {
            if (statement instanceof Statement.Let let) {
                lets.put(let.name(), let.value());
                tabulated(let.value()).ifPresent(counted -> tables.put(let.name(), counted));
            }
        }
    }

    /** The call in our own words. The arguments that belong to its panel are added to {@code keys}. */
    Expr.Call plain(Expr.Call call, List<Entry> keys) {
        String word = word(call);
        String type = "";
        List<Expr.Argument> arguments = new ArrayList<>();
        for (Expr.Argument argument : call.arguments()) {
            String name = Objects.requireNonNullElse(argument.name(), "");
            switch (name) {
                case "main", "xlab", "ylab", "log" -> keys.add(key(argument, name, string(argument)));
                case "xlim", "ylim" -> keys.add(key(argument, name, Deparser.toR(argument.value())));
                case "prob", "probability" ->
                    arguments.add(new Expr.Argument(
                            argument.at(), "freq", new Expr.Unary(argument.at(), Operator.NOT, argument.value())));
                case "type" -> type = type(argument, word);
                case "add" -> {}
                case "col", "border", "lty", "lwd", "pch", "cex" ->
                    throw new ProblemException(
                            argument.at(),
                            "a plot takes no argument '" + name
                                    + "'; leave it out, as colours and shapes are chosen for you");
                default -> arguments.add(argument);
            }
        }
        if (PLOTTERS.contains(word) && !arguments.isEmpty()) {
            Expr first = arguments.get(0).value();
            if (arguments.size() == 1 && first instanceof Expr.Call inner && PLOTTABLE.contains(word(inner))) {
                return plain(inner, keys);
            }
            if (word.equals("plot") && isFunction(first)) {
                word = "curve";
            } else if (type.equals("barplot") && arguments.size() == 2) {
                word = type;
                arguments = heightsFirst(arguments);
            } else if (!type.isEmpty()) {
                word = type;
            } else if (word.equals("plot")
                    && arguments.size() == 1
                    && tabulated(first).isPresent()) {
                word = "barplot";
            }
        }
        return new Expr.Call(call.at(), new Expr.Name(call.function().at(), word), arguments);
    }

    /** The {@code k} of {@code table(k) / n}. R draws such numbers at the values of k, and not at 1, 2, 3. */
    Optional<Expr> tabulated(Expr heights) {
        if (heights instanceof Expr.Name name) {
            return Optional.ofNullable(tables.get(name.name()));
        }
        if (heights instanceof Expr.Call call && word(call).equals("table")) {
            return call.arguments().stream().findFirst().map(Expr.Argument::value);
        }
        boolean keepsNames = heights instanceof Expr.Binary
                || (heights instanceof Expr.Call call && ELEMENTWISE.contains(word(call)));
        return keepsNames
                ? heights.children().stream()
                        .flatMap(child -> tabulated(child).stream())
                        .findFirst()
                : Optional.empty();
    }

    static String word(Expr.Call call) {
        return call.function() instanceof Expr.Name function ? function.name() : "";
    }

    /** A name that no {@code let} defines can only be plotted if it is a built-in function. */
    private boolean isFunction(Expr expression) {
        return expression instanceof Expr.Name name
                ? !lets.containsKey(name.name()) || lets.get(name.name()) instanceof Expr.Lambda
                : expression instanceof Expr.Lambda;
    }

    private static List<Expr.Argument> heightsFirst(List<Expr.Argument> xy) {
        int y = "y".equals(xy.get(0).name()) || "x".equals(xy.get(1).name()) ? 0 : 1;
        return List.of(xy.get(y), xy.get(1 - y)).stream()
                .map(argument -> new Expr.Argument(argument.at(), null, argument.value()))
                .toList();
    }

    private static String type(Expr.Argument argument, String word) {
        String type = TYPES.get(string(argument));
        if (type == null || !PLOTTERS.contains(word)) {
            throw new ProblemException(
                    argument.at(),
                    "plot() takes type = \"p\", \"l\" or \"h\"; for points on a line, write points() + lines()");
        }
        return type;
    }

    private static String string(Expr.Argument argument) {
        if (argument.value() instanceof Expr.Text text) {
            return text.value();
        }
        throw new ProblemException(
                argument.value().at(), "'" + argument.name() + "' takes plain text; put it in quotes");
    }

    private static Entry key(Expr.Argument argument, String name, String text) {
        return new Entry(
                argument.at(), name, new Source(text, offset -> argument.value().at()), text);
    }
}

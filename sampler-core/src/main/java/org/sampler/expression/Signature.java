package org.sampler.expression;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Suggestions;

/** A function's parameters, and R's rules for giving a call's arguments to them. */
public final class Signature {
    private static final String DOTS = "...";

    /** What a parameter asks of a call. */
    enum Need {
        REQUIRED,
        OPTIONAL,
        /** R has it and we do not. It is listed so that positions and abbreviations mean what they do in R. */
        REFUSED
    }

    /** What a parameter takes. */
    enum Takes {
        NUMBERS,
        FUNCTION,
        ANYTHING
    }

    /** {@code fallback} is NaN when the default is no plain number. */
    record Parameter(String name, Need need, Takes takes, double fallback) {}

    private final Parameter[] parameters;
    private final int dots;
    private final boolean dotsTakeNames;

    private Signature(Parameter[] parameters, boolean dotsTakeNames) {
        this.parameters = parameters;
        this.dotsTakeNames = dotsTakeNames;
        this.dots = indexOf(DOTS);
    }

    /**
     * Reads a built-in's parameters, separated by spaces: {@code x} is required, {@code sd=1} has a default,
     * {@code by?} is optional and {@code ncp!} is refused. A leading {@code @} takes a function, and {@code *}
     * anything. {@code ...} takes the unnamed arguments that are left, and {@code ...=} the named ones too.
     */
    public static Signature of(String description) {
        String[] words = description.split(" ", -1);
        Parameter[] parameters = new Parameter[words.length];
        for (int i = 0; i < words.length; i++) {
            String word = words[i];
            Takes takes = word.startsWith("@") ? Takes.FUNCTION : word.startsWith("*") ? Takes.ANYTHING : Takes.NUMBERS;
            int end = Math.max(word.indexOf('='), Math.max(word.indexOf('?'), word.indexOf('!')));
            String name = word.substring(takes == Takes.NUMBERS ? 0 : 1, end < 0 ? word.length() : end);
            Need need =
                    word.endsWith("!") ? Need.REFUSED : end < 0 && !name.equals(DOTS) ? Need.REQUIRED : Need.OPTIONAL;
            boolean hasDefault = end >= 0 && end + 1 < word.length();
            parameters[i] = new Parameter(
                    name, need, takes, hasDefault ? Double.parseDouble(word.substring(end + 1)) : Double.NaN);
        }
        return new Signature(parameters, description.contains("...="));
    }

    /** R asks for an argument only when it is used, so the caller says which ones a call must give. */
    static Signature of(Expr.Lambda lambda, Set<String> required) {
        Parameter[] parameters = new Parameter[lambda.parameters().size()];
        for (int i = 0; i < parameters.length; i++) {
            Expr.Parameter written = lambda.parameters().get(i);
            Need need = written.fallback() == null && required.contains(written.name()) ? Need.REQUIRED : Need.OPTIONAL;
            parameters[i] = new Parameter(written.name(), need, Takes.ANYTHING, Double.NaN);
        }
        return new Signature(parameters, false);
    }

    /** The parameters in R's order, with {@code ...} where it has that. */
    public List<String> names() {
        return Arrays.stream(parameters).map(Parameter::name).toList();
    }

    /** A parameter's place among {@link #names}, or -1. */
    public int indexOf(String name) {
        for (int i = 0; i < parameters.length; i++) {
            if (parameters[i].name().equals(name)) {
                return i;
            }
        }
        return -1;
    }

    int size() {
        return parameters.length;
    }

    Parameter parameter(int index) {
        return parameters[index];
    }

    /**
     * Matches whole names first, then unique abbreviations, then positions.
     *
     * @return for each argument, its parameter's place among {@link #names}
     * @throws ProblemException if an argument is unknown, repeated, refused or missing
     */
    public int[] match(List<Expr.Argument> arguments, Position call) {
        int[] matched = new int[arguments.size()];
        boolean[] taken = new boolean[parameters.length];
        boolean named = false;
        for (int i = 0; i < matched.length; i++) {
            String name = arguments.get(i).name();
            named |= name != null;
            matched[i] = name == null ? -1 : take(indexOf(name), taken, arguments.get(i));
        }
        if (named) {
            boolean[] namedInFull = taken.clone();
            for (int i = 0; i < matched.length; i++) {
                Expr.Argument argument = arguments.get(i);
                if (matched[i] < 0 && argument.name() != null) {
                    matched[i] = take(abbreviated(argument.name(), argument.at(), namedInFull), taken, argument);
                }
            }
        }
        int next = 0;
        for (int i = 0; i < matched.length; i++) {
            if (matched[i] < 0) {
                while (next < taken.length && taken[next]) {
                    next++;
                }
                if (next == taken.length) {
                    throw new ProblemException(arguments.get(i).at(), "there is one argument too many here" + usage());
                }
                matched[i] = take(next, taken, arguments.get(i));
            }
        }
        for (int i = 0; i < parameters.length; i++) {
            if (!taken[i] && parameters[i].need() == Need.REQUIRED) {
                throw new ProblemException(call, Messages.missing(parameters[i].name()));
            }
        }
        return matched;
    }

    private int take(int index, boolean[] taken, Expr.Argument argument) {
        if (index < 0 || index == dots) {
            return index;
        }
        String name = parameters[index].name();
        if (taken[index]) {
            throw new ProblemException(argument.at(), "argument '" + name + "' is given twice; remove one");
        }
        if (parameters[index].need() == Need.REFUSED) {
            String remedy =
                    argument.name() == null ? "; it stands in this position, so name the argument you mean" : "";
            throw new ProblemException(
                    argument.at(), "R's argument '" + name + "' is not supported" + remedy + usage());
        }
        taken[index] = true;
        return index;
    }

    /** Parameters after the dots cannot be abbreviated. */
    private int abbreviated(String name, Position at, boolean[] namedInFull) {
        int found = -1;
        for (int i = 0; i < parameters.length && i != dots; i++) {
            if (!namedInFull[i] && parameters[i].name().startsWith(name)) {
                if (found >= 0) {
                    throw new ProblemException(
                            at,
                            "argument '" + name + "' could be '" + parameters[found].name() + "' or '"
                                    + parameters[i].name() + "'; write it in full");
                }
                found = i;
            }
        }
        if (found < 0 && !dotsTakeNames) {
            String suggestion = Suggestions.didYouMean(name, supported());
            throw new ProblemException(
                    at, "unknown argument '" + name + "'" + (suggestion.isEmpty() ? usage() : suggestion));
        }
        return found < 0 ? dots : found;
    }

    private List<String> supported() {
        return Arrays.stream(parameters)
                .filter(parameter -> parameter.need() != Need.REFUSED)
                .map(Parameter::name)
                .toList();
    }

    private String usage() {
        return "; the function takes " + (parameters.length == 0 ? "none" : Messages.list(supported()));
    }
}

package org.sampler.expression;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.sampler.syntax.Suggestions;

/** The messages that both the checker and the evaluator give. */
final class Messages {
    static final String MATRIX = "R has a matrix here, from a sapply() or replicate() whose results are vectors;"
            + " matrices are not supported, so flatten it with c(), column by column";
    static final String NAN_CONDITION =
            "the condition is NaN, neither true nor false; look for 0/0, Inf - Inf, or the log or root of a negative number";

    private static final int MOST_LISTED = 12;

    private Messages() {}

    static String missing(String parameter) {
        return "argument '" + parameter + "' is missing and has no default; give it in the call";
    }

    static String recursion(String function) {
        return function + " calls itself, directly or through others; there is no recursion, so use sapply(),"
                + " replicate() or a rejection step";
    }

    static String notNumbers(String found) {
        return "numbers are needed here, but this is " + found;
    }

    static String notFunction(String found) {
        return "a function is needed here, but this is " + found + "; write one as function(x) ..., or multiply with *";
    }

    static String noFields(String name) {
        return "there is no field '" + name + "', as only a step, a data set or a result has fields; to index, use [ ]";
    }

    static String fields(Collection<String> names) {
        return "a set of fields; choose one with $: " + list(names);
    }

    static String unknownField(String name, Collection<String> known) {
        String suggestion = Suggestions.didYouMean(name, known);
        return "unknown field '" + name + "'" + (suggestion.isEmpty() ? "; the fields are " + list(known) : suggestion);
    }

    static String unknownVariable(String name, Collection<String> visible) {
        String suggestion = Suggestions.didYouMean(name, visible);
        if (suggestion.isEmpty()) {
            suggestion = Suggestions.didYouMean(name, List.of("TRUE", "FALSE", "Inf", "NaN"));
        }
        if (suggestion.isEmpty()) {
            suggestion = name.length() > 3 ? Suggestions.didYouMean(name, Builtins.names()) : "";
        }
        return Unsupported.refusal(name)
                .filter(refusal -> name.length() > 1
                        && Suggestions.didYouMean(name, visible).isEmpty())
                .orElse("unknown variable '" + name + "'"
                        + (suggestion.isEmpty() ? "; define it first, as in let." + name + " = ..." : suggestion));
    }

    static String unknownFunction(String name, Collection<String> visible) {
        if (visible.contains(name)) {
            return "'" + name + "' is not a function; to multiply write " + name + " * (...), and to index, " + name
                    + "[i]";
        }
        List<String> known = new ArrayList<>(visible);
        known.addAll(Builtins.names());
        String suggestion = Suggestions.didYouMean(name, known);
        return Unsupported.refusal(name)
                .orElse("unknown function '" + name + "'"
                        + (suggestion.isEmpty()
                                ? "; only some of R's are built in, so define it first, as in let." + name
                                        + " = function(x) ..."
                                : suggestion));
    }

    static String list(Collection<String> names) {
        return names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "))
                + (names.size() > MOST_LISTED ? " and more" : "");
    }
}

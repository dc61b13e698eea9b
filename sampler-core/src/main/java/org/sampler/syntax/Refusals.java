package org.sampler.syntax;

import org.jspecify.annotations.Nullable;

/** The R syntax that is left out, each with what to write instead. */
final class Refusals {
    private Refusals() {}

    static @Nullable String of(String text) {
        String remedy = switch (text) {
            case "for", "while", "repeat", "break", "next" ->
                "there are no loops; use sapply(), replicate() or a rejection step";
            case "NA", "NA_real_", "NA_integer_", "NA_character_", "NA_complex_" ->
                "there are no missing values; leave them out";
            case "NULL" -> "leave the argument out";
            case "..." -> "name each parameter";
            case "<<-", "->>" -> "a function cannot change what is outside it; give the result as its value";
            case "->" -> "write name <- value, inside braces";
            case "[[" -> "use x[i] for an element, or a$b for a field";
            case "::", ":::" -> "there are no packages; write the function's name alone";
            case "|>", "%>%" -> "there are no pipes; write f(x)";
            case "%in%" -> "write x == a | x == b, or any(x == values) for a single x";
            case "%*%", "%o%", "%x%" -> "there are no matrices; for an inner product write sum(a * b)";
            case "%%", "%/%" -> null;
            case "~" -> "there are no formulas; to draw, call a function such as rnorm(1)";
            case "@" -> "use a$b for a field";
            default -> text.startsWith("%") ? "the only % operators are %% and %/%" : null;
        };
        return remedy == null ? null : "R's '" + text + "' is not supported: " + remedy;
    }
}

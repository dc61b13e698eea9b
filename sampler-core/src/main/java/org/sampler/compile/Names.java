package org.sampler.compile;

import java.util.LinkedHashSet;
import java.util.Set;
import org.sampler.syntax.Expr;

/** The names that an expression may look up outside itself. */
public final class Names {
    private Names() {}

    /** In the order written. A name that the expression assigns is included, as it may be read first. */
    public static Set<String> freeIn(Expr expr) {
        Set<String> names = new LinkedHashSet<>();
        collect(expr, names);
        return names;
    }

    private static void collect(Expr expr, Set<String> names) {
        if (expr instanceof Expr.Name name) {
            names.add(name.name());
        } else if (expr instanceof Expr.Text text) {
            names.add(text.value()); // A string may name a function.
        } else if (expr instanceof Expr.Lambda lambda) {
            Set<String> inner = new LinkedHashSet<>();
            for (Expr child : lambda.children()) {
                collect(child, inner);
            }
            for (Expr.Parameter parameter : lambda.parameters()) {
                inner.remove(parameter.name());
            }
            names.addAll(inner);
        } else {
            for (Expr child : expr.children()) {
                collect(child, names);
            }
        }
    }
}

package org.sampler.expression;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one table of the names that every expression starts with. */
public final class Builtins {
    private static final Map<String, Builtin> FUNCTIONS = table();
    private static final Vector PI = Vector.of(Math.PI);

    private Builtins() {}

    private static Map<String, Builtin> table() {
        List<Builtin> all = new ArrayList<>(DistributionFunction.all());
        Collections.addAll(all, UnaryKernel.values());
        Collections.addAll(all, BinaryKernel.BETA, BinaryKernel.LBETA, BinaryKernel.CHOOSE, BinaryKernel.LCHOOSE);
        Collections.addAll(all, VectorFunction.values());
        Collections.addAll(all, SummaryFunction.values());
        Collections.addAll(all, Routine.values());
        Map<String, Builtin> table = new LinkedHashMap<>();
        for (Builtin builtin : all) {
            table.put(builtin.label(), builtin);
        }
        return table;
    }

    /** The functions' names. */
    public static Set<String> names() {
        return Collections.unmodifiableSet(FUNCTIONS.keySet());
    }

    public static Optional<Builtin> find(String name) {
        return Optional.ofNullable(function(name));
    }

    /** {@code pi}, {@code T} or {@code F}. A user's variable may hide them. */
    public static Optional<Vector> constant(String name) {
        return value(name) instanceof Vector vector ? Optional.of(vector) : Optional.empty();
    }

    static @Nullable Builtin function(String name) {
        return FUNCTIONS.get(name);
    }

    static @Nullable Value value(String name) {
        return switch (name) {
            case "pi" -> PI;
            case "T" -> Vector.logical(true);
            case "F" -> Vector.logical(false);
            default -> FUNCTIONS.get(name);
        };
    }
}

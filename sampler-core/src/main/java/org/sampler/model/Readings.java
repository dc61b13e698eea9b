package org.sampler.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sampler.compile.Names;
import org.sampler.expression.Closure;
import org.sampler.expression.Environment;
import org.sampler.expression.Fields;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;

/** The values that some names reach, directly or through functions. Equal readings make a step behave the same. */
final class Readings {
    /** A closure stands here for its text, and is followed by what it reads. */
    private final List<@Nullable Value> values = new ArrayList<>();

    private final Set<Closure> followed = Collections.newSetFromMap(new IdentityHashMap<>(4));

    Readings(Collection<String> reads, Environment names) {
        read(reads, names);
    }

    private void read(Collection<String> reads, Environment names) {
        for (String name : reads) {
            Value value = names.find(name).orElse(null);
            add(value);
            if (value instanceof Vector) {
                add(names.findFunction(name).orElse(null)); // A call passes over the variable.
            }
        }
    }

    private void add(@Nullable Value value) {
        values.add(value);
        if (value instanceof Closure closure && followed.add(closure)) {
            read(Names.freeIn(closure.lambda()), closure.environment());
        }
    }

    boolean sameAs(Readings other) {
        boolean same = values.size() == other.values.size();
        for (int i = 0; same && i < values.size(); i++) {
            same = same(values.get(i), other.values.get(i), true);
        }
        return same;
    }

    @SuppressWarnings("ReferenceEquality") // Lambdas are the same only if parsed once; comparing more would be slow.
    private static boolean same(@Nullable Value a, @Nullable Value b, boolean wasFollowed) {
        if (a == b) {
            return true;
        } else if (a instanceof Vector x && b instanceof Vector y) {
            return x.type() == y.type() && isPlain(x) && isPlain(y) && Arrays.equals(x.toArray(), y.toArray());
        } else if (a instanceof Closure f && b instanceof Closure g) {
            return wasFollowed && f.lambda() == g.lambda();
        } else if (a instanceof Fields x && b instanceof Fields y) {
            return x.names().equals(y.names())
                    && x.names().stream()
                            .allMatch(name ->
                                    same(x.find(name).orElse(null), y.find(name).orElse(null), false));
        }
        return false;
    }

    private static boolean isPlain(Vector vector) {
        return !vector.isMatrix() && vector.levels().isEmpty();
    }
}

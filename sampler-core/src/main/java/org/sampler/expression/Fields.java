package org.sampler.expression;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Named values in order, reached with {@code $}: a data set, a step's results or a function's. */
public final class Fields implements Value {
    private final Map<String, Value> values;
    private final boolean abbreviated;

    private Fields(Map<String, ? extends Value> values, boolean abbreviated) {
        this.values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
        this.abbreviated = abbreviated;
    }

    /** Keeps the map's order. Each name must be written in full. */
    public static Fields of(Map<String, ? extends Value> values) {
        return new Fields(values, false);
    }

    /** The result of one of R's functions, whose names notes often shorten, as in {@code fit$stat}. */
    static Fields result(List<String> names, Value... values) {
        Map<String, Value> named = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            named.put(names.get(i), values[i]);
        }
        return new Fields(named, true);
    }

    public Set<String> names() {
        return values.keySet();
    }

    public Optional<Value> find(String name) {
        Value exact = values.get(name);
        if (exact != null || !abbreviated) {
            return Optional.ofNullable(exact);
        }
        List<String> longer =
                names().stream().filter(full -> full.startsWith(name)).toList();
        return longer.size() == 1 ? Optional.ofNullable(values.get(longer.get(0))) : Optional.empty();
    }

    @Override
    public String describe() {
        return Messages.fields(names());
    }
}

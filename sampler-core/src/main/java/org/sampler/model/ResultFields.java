package org.sampler.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;

/** What all results have in common. */
final class ResultFields {
    private ResultFields() {}

    /** The draws and the counts, in a map to which a method adds its own fields. */
    static Map<String, Value> of(StepResult result, Map<String, Vector> draws) {
        Map<String, Value> fields = new LinkedHashMap<>(draws);
        fields.put("n.proposals", Vector.of((double) result.proposals()));
        fields.put("n.accepted", Vector.of((double) result.accepted()));
        return fields;
    }

    static Map<String, double[]> arrays(Map<String, Vector> draws) {
        Map<String, double[]> arrays = new LinkedHashMap<>();
        for (Map.Entry<String, Vector> draw : draws.entrySet()) {
            arrays.put(draw.getKey(), draw.getValue().toArray());
        }
        return Collections.unmodifiableMap(arrays);
    }
}

package org.sampler.expression;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the checker knows of a value before anything runs. */
public sealed interface Shape {
    Shape NUMBERS = new Numbers(null);

    /** A function of {@code x}, as {@link Function#of} makes. */
    Shape FUNCTION = new Callable(JavaFunction.SIGNATURE, NUMBERS, null);

    /** Could be anything, so no use of it is a mistake. */
    Shape UNKNOWN = new Unknown();

    /** Fields, listed in messages in the map's order. */
    static Shape fields(Map<String, Shape> fields) {
        return new Named(new LinkedHashMap<>(fields), false);
    }

    /** Numeric fields with these names. */
    static Shape columns(Collection<String> names) {
        return Named.numbers(names, false);
    }

    /** Whether a call by a name of this shape can reach it. */
    static boolean mayBeFunction(Shape shape) {
        return shape instanceof Callable || shape instanceof Unknown;
    }

    /** A vector, and its value if that is a short constant. */
    record Numbers(@Nullable Vector constant) implements Shape {}

    record Quoted() implements Shape {}

    record Named(Map<String, Shape> fields, boolean abbreviated) implements Shape {
        static Shape numbers(Collection<String> names, boolean abbreviated) {
            Map<String, Shape> fields = new LinkedHashMap<>();
            for (String name : names) {
                fields.put(name, NUMBERS);
            }
            return new Named(fields, abbreviated);
        }
    }

    record Callable(
            Signature signature, Shape result, @Nullable Builtin builtin) implements Shape {
        static Shape of(Builtin builtin) {
            boolean hasFields =
                    builtin instanceof Routine routine && !routine.fields().isEmpty();
            return new Callable(
                    builtin.signature(),
                    hasFields ? Named.numbers(((Routine) builtin).fields(), true) : NUMBERS,
                    builtin);
        }
    }

    record Unknown() implements Shape {}
}

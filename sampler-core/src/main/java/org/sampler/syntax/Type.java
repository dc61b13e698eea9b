package org.sampler.syntax;

/** R's three kinds of number, each able to hold the one before. */
public enum Type {
    LOGICAL,
    INTEGER,
    DOUBLE;

    /** The type that holds values of both. */
    public Type with(Type other) {
        return compareTo(other) >= 0 ? this : other;
    }
}

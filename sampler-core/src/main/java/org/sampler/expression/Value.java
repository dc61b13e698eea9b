package org.sampler.expression;

/** What an expression gives. Values never change, so threads may share them. */
public sealed interface Value permits Vector, Text, Fields, Function {
    /** What this is, for a message: "3 numbers", "a function". */
    String describe();
}

package org.sampler.expression;

/** A string. It can choose an option or name a function, and nothing computes with it. */
public record Text(String value) implements Value {
    @Override
    public String describe() {
        return "a string";
    }
}

package org.sampler.expression;

import org.sampler.syntax.Expr;

/** A function written in an expression, with the names that were in scope there. */
public record Closure(Expr.Lambda lambda, Environment environment, Signature signature) implements Function {}

package org.sampler.model;

import org.sampler.syntax.Expr;

/** A variable of a trial, which later draws and the condition may use. */
public record Draw(String name, Expr value) {}

package org.sampler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as it was written. Parentheses leave no node. */
public sealed interface Expr {
    /** Where a message about it points: its operator, or else its name or first character. */
    Position at();

    /** The expressions directly inside this one, in the order written. */
    default List<Expr> children() {
        return List.of();
    }

    /** A number, {@code TRUE} or {@code FALSE}. {@code T}, {@code F} and {@code pi} are names, as in R. */
    record Literal(Position at, double value, Type type) implements Expr {}

    /** A quoted string. */
    record Text(Position at, String value) implements Expr {}

    record Name(Position at, String name) implements Expr {}

    record Unary(Position at, Operator operator, Expr operand) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(operand);
        }
    }

    record Binary(Position at, Operator operator, Expr left, Expr right) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(left, right);
        }
    }

    record If(
            Position at,
            Expr condition,
            Expr then,
            @Nullable Expr otherwise) implements Expr {
        @Override
        public List<Expr> children() {
            return otherwise == null ? List.of(condition, then) : List.of(condition, then, otherwise);
        }
    }

    /** {@code target[index]} */
    record Index(Position at, Expr target, Expr index) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(target, index);
        }
    }

    /** {@code target$name} */
    record Field(Position at, Expr target, String name) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(target);
        }
    }

    record Call(Position at, Expr function, List<Argument> arguments) implements Expr {
        @Override
        public List<Expr> children() {
            List<Expr> children = new ArrayList<>();
            children.add(function);
            for (Argument argument : arguments) {
                children.add(argument.value());
            }
            return children;
        }
    }

    /** {@code function(parameters) body} */
    record Lambda(Position at, List<Parameter> parameters, Expr body) implements Expr {
        @Override
        public List<Expr> children() {
            List<Expr> children = new ArrayList<>();
            for (Parameter parameter : parameters) {
                if (parameter.fallback() != null) {
                    children.add(parameter.fallback());
                }
            }
            children.add(body);
            return children;
        }
    }

    /** Braces around one or more statements. The last gives the value. */
    record Block(Position at, List<Expr> statements) implements Expr {
        @Override
        public List<Expr> children() {
            return statements;
        }
    }

    /** {@code name <- value}: a statement of a block, or a branch of an {@code if} that is one. */
    record Assign(Position at, String name, Expr value) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(value);
        }
    }

    /** An argument of a call, which has no name when given by position. */
    record Argument(Position at, @Nullable String name, Expr value) {}

    /** A parameter of a function, and its default if it has one. */
    record Parameter(Position at, String name, @Nullable Expr fallback) {}
}

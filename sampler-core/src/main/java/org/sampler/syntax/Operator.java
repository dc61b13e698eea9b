package org.sampler.syntax;

/** R's operators. The first three are prefixes, and the rest stand between two operands. */
public enum Operator {
    NOT("!", 3),
    NEGATE("-", 9),
    POSITIVE("+", 9),
    OR_ELSE("||", 1),
    OR("|", 1),
    AND_ALSO("&&", 2),
    AND("&", 2),
    EQUAL("==", 4),
    NOT_EQUAL("!=", 4),
    LESS("<", 4),
    LESS_OR_EQUAL("<=", 4),
    GREATER(">", 4),
    GREATER_OR_EQUAL(">=", 4),
    ADD("+", 5),
    SUBTRACT("-", 5),
    MULTIPLY("*", 6),
    DIVIDE("/", 6),
    MODULO("%%", 7),
    QUOTIENT("%/%", 7),
    RANGE(":", 8),
    POWER("^", 10);

    /** Calls, indices and fields bind tighter than any operator. */
    static final int POSTFIX = 11;

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    public boolean isComparison() {
        return precedence == EQUAL.precedence;
    }

    int precedence() {
        return precedence;
    }

    boolean isPrefix() {
        return compareTo(POSITIVE) <= 0;
    }
}

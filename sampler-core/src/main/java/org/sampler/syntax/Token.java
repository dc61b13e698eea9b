package org.sampler.syntax;

/** A word, number, string or mark. Reserved words are marks. */
record Token(Kind kind, String text, Position at, boolean startsLine) {
    enum Kind {
        NUMBER,
        NAME,
        STRING,
        MARK,
        END
    }

    boolean is(String mark) {
        return kind == Kind.MARK && text.equals(mark);
    }

    String describe() {
        return switch (kind) {
            case END -> "the end of the expression";
            case STRING -> "a string";
            default -> "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
        };
    }
}

package org.sampler.syntax;

import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Token.Kind;

/** The parser's place among the tokens, and what to say when the next one does not belong there. */
final class Tokens {
    private final Lexer lexer;
    private Token current;
    private @Nullable Token following;

    Tokens(Source source) {
        lexer = new Lexer(source);
        current = lexer.next();
    }

    Token peek() {
        return current;
    }

    /** Whether a name comes next, and then this mark. */
    boolean atNameBefore(String mark) {
        if (current.kind() != Kind.NAME && current.kind() != Kind.STRING) {
            return false;
        }
        if (following == null) {
            following = lexer.next();
        }
        return following.is(mark);
    }

    Token take() {
        Token taken = current;
        current = following == null ? lexer.next() : following;
        following = null;
        return taken;
    }

    boolean skip(String mark) {
        boolean found = current.is(mark);
        if (found) {
            take();
        }
        return found;
    }

    Token open(String mark, String context) {
        if (!current.is(mark)) {
            throw expected("'" + mark + "' " + context);
        }
        return take();
    }

    void close(Token opening, String mark) {
        if (current.kind() == Kind.END) {
            throw new ProblemException(
                    opening.at(),
                    "this '" + opening.text() + "' is never closed; add '" + mark
                            + "', or end the line with \\ if the expression goes on");
        }
        if (!skip(mark)) {
            throw leftOver();
        }
    }

    ProblemException expected(String what) {
        return new ProblemException(current.at(), "expected " + what + " but found " + current.describe());
    }

    /** The next token follows a complete expression that it cannot continue. */
    ProblemException leftOver() {
        String remedy = switch (current.kind() == Kind.MARK ? current.text() : "") {
            case "<-" ->
                "only a plain name can be assigned, as a statement inside braces;"
                        + " to compare with a negative number, write '< -'";
            case "=" -> "to compare, write ==";
            case "," -> "for several numbers write c(1, 2), and for a decimal write 0.5; there are no matrices";
            case ";" -> "put several statements in braces: { a <- 1; a + 1 }";
            case ")", "]", "}" -> "it closes nothing that is open here";
            case "else" -> "it must follow an if and its value, with no ; between";
            default -> "an operator or a comma is missing before it";
        };
        return new ProblemException(current.at(), "unexpected " + current.describe() + ": " + remedy);
    }
}

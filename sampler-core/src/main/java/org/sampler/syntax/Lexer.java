package org.sampler.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.sampler.syntax.Token.Kind;

/** Cuts text into tokens, one at a time. */
final class Lexer {
    private static final Set<String> RESERVED = Set.of("if", "else", "function", "in", "TRUE", "FALSE", "Inf", "NaN");
    private static final List<String> LONG_MARKS =
            List.of("<<-", "->>", ":::", "<-", "->", "<=", ">=", "==", "!=", "&&", "||", "|>", "::", "[[", "**");
    private static final String SHORT_MARKS = "+-*/^:<>=!&|()[]{},;$\\~@";

    private final Source source;
    private final String text;
    private int offset;

    Lexer(Source source) {
        this.source = source;
        this.text = source.text();
    }

    /** Whether R reads this as a name without backticks. */
    static boolean isPlainName(String name) {
        return !name.isEmpty()
                && (Character.isLetter(name.codePointAt(0))
                        || (name.charAt(0) == '.' && (name.length() == 1 || !isDigit(name.charAt(1)))))
                && name.codePoints().allMatch(Lexer::continuesName)
                && !RESERVED.contains(name)
                && Refusals.of(name) == null;
    }

    Token next() {
        boolean startsLine = skipSpace();
        int start = offset;
        Position at = source.positions().apply(start);
        if (start == text.length()) {
            return new Token(Kind.END, "", at, startsLine);
        }
        char first = peek(0);
        if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            return new Token(Kind.NUMBER, number(at), at, startsLine);
        }
        if (first == '"' || first == '\'' || first == '`') {
            return new Token(first == '`' ? Kind.NAME : Kind.STRING, quoted(at), at, startsLine);
        }
        boolean isWord = first == '.' || Character.isLetter(text.codePointAt(start));
        String word = isWord ? word() : mark(at);
        String refusal = Refusals.of(word);
        // A column may be called 'next', though R would want backticks around it.
        if (refusal != null && !(isWord && start > 0 && text.charAt(start - 1) == '$')) {
            throw new ProblemException(at, refusal);
        }
        return new Token(isWord && !RESERVED.contains(word) ? Kind.NAME : Kind.MARK, word, at, startsLine);
    }

    /** Skips spaces and comments, and says whether they held a line break. */
    private boolean skipSpace() {
        boolean broken = false;
        boolean inComment = false;
        for (; offset < text.length(); offset++) {
            char c = text.charAt(offset);
            if (c == '\n') {
                broken = true;
                inComment = false;
            } else if (c == '#') {
                inComment = true;
            } else if (!inComment && !isSpace(c)) {
                break;
            }
        }
        return broken;
    }

    private String number(Position at) {
        StringBuilder number = new StringBuilder();
        digits(number);
        if (peek(0) == '.') {
            number.append(take());
            digits(number);
        }
        boolean signed = peek(1) == '-' || peek(1) == '+';
        if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(peek(signed ? 2 : 1))) {
            number.append(take()).append(take());
            digits(number);
        }
        String suffix = word();
        if (suffix.isEmpty() || suffix.equals("L")) {
            return number + suffix;
        }
        String remedy;
        if (suffix.equals("i")) {
            remedy = "complex numbers are not supported";
        } else if (number.toString().equals("0") && suffix.matches("[xX]\\p{XDigit}.*")) {
            remedy = "hexadecimal is not supported; write it in decimal";
        } else {
            remedy = "write numbers as 1500, 0.5 or 1e4, and products with *, as in 2 * x";
        }
        throw new ProblemException(at, "cannot read '" + number + suffix + "' as a number: " + remedy);
    }

    private void digits(StringBuilder number) {
        while (isDigit(peek(0))) {
            number.append(take());
        }
    }

    private String word() {
        int start = offset;
        while (offset < text.length() && continuesName(text.codePointAt(offset))) {
            offset += Character.charCount(text.codePointAt(offset));
        }
        return text.substring(start, offset);
    }

    /** A backslash before a letter stays as typed, as it does in the rest of an experiment, so that TeX survives. */
    private String quoted(Position at) {
        char quote = take();
        StringBuilder content = new StringBuilder();
        while (offset < text.length()) {
            char c = text.charAt(offset++);
            if (c == quote) {
                if (quote == '`' && content.isEmpty()) {
                    throw new ProblemException(at, "there is no name between these backticks");
                }
                return content.toString();
            }
            if (c == '\\' && "\\\"'`".indexOf(peek(0)) >= 0) {
                content.append(take());
            } else if (c != '\n') {
                content.append(c);
            }
        }
        throw new ProblemException(at, "this " + quote + " is never closed; add another where the text ends");
    }

    private String mark(Position at) {
        if (peek(0) == '%') {
            int end = text.indexOf('%', offset + 1);
            if (end < 0 || end > offset + 12) {
                throw new ProblemException(
                        at, "a single % means nothing in R; write %% for a remainder, or 0.05 for 5%");
            }
            String operator = text.substring(offset, end + 1);
            offset = end + 1;
            return operator;
        }
        String ahead = new String(new char[] {peek(0), peek(1), peek(2)});
        for (String mark : LONG_MARKS) {
            if (ahead.startsWith(mark)) {
                offset += mark.length();
                return mark.equals("**") ? "^" : mark;
            }
        }
        if (SHORT_MARKS.indexOf(peek(0)) < 0) {
            throw new ProblemException(at, stray(text.codePointAt(offset)));
        }
        return String.valueOf(take());
    }

    private static String stray(int c) {
        String plain = switch (c) {
            case '“', '”', '‘', '’', '„' -> "a straight quote, \"";
            case '×', '·', '⋅', '∗' -> "*";
            case '÷' -> "/";
            case '≤' -> "<=";
            case '≥' -> ">=";
            case '≠' -> "!=";
            case '∞' -> "Inf";
            case '²' -> "^2";
            case '³' -> "^3";
            case '√' -> "sqrt()";
            case '—' -> "-";
            default -> null;
        };
        boolean visible = !Character.isISOControl(c) && Character.getType(c) != Character.SURROGATE;
        return "unexpected character "
                + (visible ? "'" + Character.toString(c) + "' " : "")
                + String.format(Locale.ROOT, "(U+%04X); ", c)
                + (plain == null ? "remove it" : "write " + plain);
    }

    /** The character this far ahead, with pasted minus signs made plain. */
    private char peek(int ahead) {
        char c = offset + ahead < text.length() ? text.charAt(offset + ahead) : '\0';
        return c == '\u2212' || (c >= '\u2010' && c <= '\u2013') || c == '\uFE63' || c == '\uFF0D' ? '-' : c;
    }

    private char take() {
        char c = peek(0);
        offset++;
        return c;
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean continuesName(int c) {
        return Character.isLetterOrDigit(c)
                || c == '.'
                || c == '_'
                || Character.getType(c) == Character.NON_SPACING_MARK;
    }
}

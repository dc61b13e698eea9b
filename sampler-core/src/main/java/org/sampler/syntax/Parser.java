package org.sampler.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Token.Kind;

/** Reads an expression by precedence climbing. Any text gives a tree or a located problem. */
public final class Parser {
    /** The most characters in one expression. */
    public static final int MAX_LENGTH = 1_000_000;

    /** The most levels in a tree, so that whatever walks one may recurse. */
    public static final int MAX_DEPTH = 200;

    private static final List<Operator> OPERATORS = List.of(Operator.values());

    private final Tokens tokens;
    private int depth;

    /** Whether the innermost bracket is a brace, where R ends a statement at a line break. */
    private boolean inBraces;

    private Parser(Source source) {
        tokens = new Tokens(source);
    }

    /** Gives the tree, or throws a {@link ProblemException} at the first mistake. */
    public static Expr parse(Source source) {
        if (source.text().length() > MAX_LENGTH) {
            throw new ProblemException(
                    source.positions().apply(0),
                    "the expression is longer than " + MAX_LENGTH + " characters; put long data in a CSV file");
        }
        Parser parser = new Parser(source);
        Expr expr = parser.expression(0);
        if (parser.tokens.peek().kind() != Kind.END) {
            throw parser.tokens.leftOver();
        }
        checkDepth(expr, 1);
        return expr;
    }

    /** A chain such as 1 + 1 + ... is read in a loop, yet makes a deep tree. */
    private static void checkDepth(Expr expr, int level) {
        if (level > MAX_DEPTH) {
            throw tooDeep(expr.at());
        }
        for (Expr child : expr.children()) {
            checkDepth(child, level + 1);
        }
    }

    private static ProblemException tooDeep(Position at) {
        return new ProblemException(
                at,
                "the expression nests or chains more than " + MAX_DEPTH
                        + " operations; name its parts with let, or use sum(c(...))");
    }

    private void descend() {
        if (++depth > MAX_DEPTH) {
            throw tooDeep(tokens.peek().at());
        }
    }

    /** Reads operators for as long as they bind tighter than the given precedence. */
    private Expr expression(int precedence) {
        descend();
        Expr left = operand();
        boolean compared = false;
        while (true) {
            Token token = tokens.peek();
            refuseAmbiguousLine(token);
            Operator operator = operator(token, false);
            if (token.is("(") || token.is("[") || token.is("$")) {
                left = postfix(left);
            } else if (operator != null && operator.precedence() > precedence) {
                if (compared && operator.isComparison()) {
                    throw new ProblemException(token.at(), "comparisons cannot be chained; write a < x & x < b");
                }
                compared = operator.isComparison();
                tokens.take();
                Expr right = expression(operator.precedence() - (operator == Operator.POWER ? 1 : 0));
                left = new Expr.Binary(token.at(), operator, left, right);
            } else {
                depth--;
                return left;
            }
        }
    }

    private void refuseAmbiguousLine(Token token) {
        if (inBraces && token.startsLine() && (token.is("-") || token.is("+") || token.is("("))) {
            throw new ProblemException(
                    token.at(),
                    "a line that starts with " + token.describe() + " could continue the statement above or begin"
                            + " a new one; move it to the end of the line above, or end that line with ;");
        }
    }

    private static @Nullable Operator operator(Token token, boolean prefix) {
        for (Operator operator : OPERATORS) {
            if (operator.isPrefix() == prefix && token.is(operator.symbol())) {
                return operator;
            }
        }
        return null;
    }

    private Expr operand() {
        Token token = tokens.peek();
        Position at = token.at();
        Operator prefix = operator(token, true);
        if (prefix != null) {
            tokens.take();
            return new Expr.Unary(at, prefix, expression(prefix.precedence()));
        }
        return switch (token.kind()) {
            case NUMBER -> number(tokens.take());
            case NAME -> new Expr.Name(at, tokens.take().text());
            case STRING -> new Expr.Text(at, tokens.take().text());
            case MARK, END ->
                switch (token.text()) {
                    case "TRUE", "FALSE" -> new Expr.Literal(at, tokens.take().is("TRUE") ? 1 : 0, Type.LOGICAL);
                    case "Inf", "NaN" ->
                        new Expr.Literal(
                                at, tokens.take().is("Inf") ? Double.POSITIVE_INFINITY : Double.NaN, Type.DOUBLE);
                    case "(" -> enclosed(tokens.take(), ")");
                    case "{" -> block();
                    case "if" -> conditional(false);
                    case "function", "\\" -> lambda();
                    default -> throw tokens.expected("a value");
                };
        };
    }

    private static Expr number(Token token) {
        boolean integer = token.text().endsWith("L");
        double value = Double.parseDouble(token.text().replace("L", ""));
        if (integer && value != (int) value) {
            throw new ProblemException(token.at(), token.describe() + " is not one of R's integers; remove the L");
        }
        return new Expr.Literal(token.at(), value, integer ? Type.INTEGER : Type.DOUBLE);
    }

    private Expr postfix(Expr target) {
        Token mark = tokens.take();
        if (mark.is("(")) {
            return new Expr.Call(target.at(), target, arguments(mark));
        }
        if (mark.is("[")) {
            return new Expr.Index(mark.at(), target, enclosed(mark, "]"));
        }
        if (tokens.peek().kind() != Kind.NAME && tokens.peek().kind() != Kind.STRING) {
            throw tokens.expected("a field's name after $");
        }
        Token name = tokens.take();
        return new Expr.Field(name.at(), target, name.text());
    }

    private Expr enclosed(Token opening, String closing) {
        Expr inner = bracketed();
        tokens.close(opening, closing);
        return inner;
    }

    /** An expression within round or square brackets, where a line break is only a space. */
    private Expr bracketed() {
        boolean outer = inBraces;
        inBraces = false;
        Expr inner = expression(0);
        inBraces = outer;
        return inner;
    }

    private List<Expr.Argument> arguments(Token opening) {
        List<Expr.Argument> arguments = new ArrayList<>();
        while (arguments.isEmpty() ? !tokens.peek().is(")") : tokens.skip(",")) {
            Position at = tokens.peek().at();
            String name = null;
            if (tokens.atNameBefore("=")) {
                name = tokens.take().text();
                tokens.take();
            }
            arguments.add(new Expr.Argument(at, name, bracketed()));
        }
        tokens.close(opening, ")");
        return List.copyOf(arguments);
    }

    private Expr lambda() {
        Token keyword = tokens.take();
        Token opening = tokens.open("(", "after " + keyword.describe());
        List<Expr.Parameter> parameters = new ArrayList<>();
        Set<String> names = new HashSet<>();
        while (parameters.isEmpty() ? !tokens.peek().is(")") : tokens.skip(",")) {
            if (tokens.peek().kind() != Kind.NAME) {
                throw tokens.expected("a parameter's name");
            }
            Token name = tokens.take();
            if (!names.add(name.text())) {
                throw new ProblemException(
                        name.at(), "there are two parameters called " + name.describe() + "; rename one");
            }
            parameters.add(new Expr.Parameter(name.at(), name.text(), tokens.skip("=") ? bracketed() : null));
        }
        tokens.close(opening, ")");
        return new Expr.Lambda(keyword.at(), List.copyOf(parameters), expression(0));
    }

    private Expr conditional(boolean isStatement) {
        Position at = tokens.take().at();
        Expr condition = enclosed(tokens.open("(", "around the condition of if"), ")");
        Expr then = isStatement ? statement() : expression(0);
        if (!tokens.skip("else")) {
            return new Expr.If(at, condition, then, null);
        }
        return new Expr.If(at, condition, then, isStatement ? statement() : expression(0));
    }

    private Expr block() {
        Token opening = tokens.take();
        boolean outer = inBraces;
        inBraces = true;
        List<Expr> statements = new ArrayList<>();
        boolean separated = true;
        while (!tokens.peek().is("}") && tokens.peek().kind() != Kind.END) {
            if (tokens.skip(";")) {
                separated = true;
            } else if (tokens.peek().is("else") || !(separated || tokens.peek().startsLine())) {
                throw tokens.leftOver();
            } else {
                statements.add(statement());
                separated = false;
            }
        }
        inBraces = outer;
        tokens.close(opening, "}");
        if (statements.isEmpty()) {
            throw new ProblemException(opening.at(), "empty braces have no value; put an expression in them");
        }
        return new Expr.Block(opening.at(), List.copyOf(statements));
    }

    private Expr statement() {
        if (tokens.atNameBefore("<-") || tokens.atNameBefore("=")) {
            Token name = tokens.take();
            tokens.take();
            return new Expr.Assign(name.at(), name.text(), expression(0));
        }
        if (!tokens.peek().is("if")) {
            return expression(0);
        }
        descend();
        Expr conditional = conditional(true);
        depth--;
        return conditional;
    }
}

package org.sampler.syntax;

import java.util.StringJoiner;
import org.sampler.math.Decimals;

/** Writes a tree as one line of R, with only the parentheses it needs. */
public final class Deparser {
    private Deparser() {}

    public static String toR(Expr expr) {
        return write(expr, false);
    }

    /** A name as R must see it: in backticks unless it is plain. */
    public static String name(String name) {
        return Lexer.isPlainName(name) ? name : quote(name, "`");
    }

    /** A string literal. */
    public static String string(String text) {
        return quote(text, "\"");
    }

    private static String quote(String text, String mark) {
        return mark + text.replace("\\", "\\\\").replace(mark, "\\" + mark) + mark;
    }

    /** {@code beforeElse} says that an else follows, which an if at the end of this expression would capture. */
    private static String write(Expr expr, boolean beforeElse) {
        if (expr instanceof Expr.Literal literal) {
            return literal(literal);
        } else if (expr instanceof Expr.Text text) {
            return string(text.value());
        } else if (expr instanceof Expr.Name name) {
            return name(name.name());
        } else if (expr instanceof Expr.Unary unary) {
            return unary.operator().symbol()
                    + operand(unary.operand(), unary.operator().precedence());
        } else if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (expr instanceof Expr.If conditional) {
            return conditional(conditional, beforeElse);
        } else if (expr instanceof Expr.Index index) {
            return operand(index.target(), Operator.POSTFIX) + "[" + toR(index.index()) + "]";
        } else if (expr instanceof Expr.Field field) {
            return operand(field.target(), Operator.POSTFIX) + "$" + name(field.name());
        } else if (expr instanceof Expr.Call call) {
            StringJoiner text = new StringJoiner(", ", operand(call.function(), Operator.POSTFIX) + "(", ")");
            for (Expr.Argument argument : call.arguments()) {
                text.add((argument.name() == null ? "" : name(argument.name()) + " = ") + toR(argument.value()));
            }
            return text.toString();
        } else if (expr instanceof Expr.Lambda lambda) {
            StringJoiner text = new StringJoiner(", ", "function(", ") ");
            for (Expr.Parameter parameter : lambda.parameters()) {
                text.add(name(parameter.name())
                        + (parameter.fallback() == null ? "" : " = " + toR(parameter.fallback())));
            }
            return text + write(lambda.body(), beforeElse);
        } else if (expr instanceof Expr.Assign assign) {
            return name(assign.name()) + " <- " + write(assign.value(), beforeElse);
        }
        StringJoiner text = new StringJoiner("; ", "{ ", " }");
        expr.children().forEach(statement -> text.add(toR(statement)));
        return text.toString();
    }

    private static String literal(Expr.Literal literal) {
        return switch (literal.type()) {
            case LOGICAL -> literal.value() == 0 ? "FALSE" : "TRUE";
            case INTEGER -> (int) literal.value() + "L";
            case DOUBLE -> Decimals.exact(literal.value());
        };
    }

    private static String binary(Expr.Binary binary) {
        Operator operator = binary.operator();
        boolean power = operator == Operator.POWER;
        String space = power || operator == Operator.RANGE ? "" : " ";
        return operand(binary.left(), operator.precedence() + (power || operator.isComparison() ? 1 : 0))
                + space
                + operator.symbol()
                + space
                + operand(binary.right(), operator.precedence() + (power ? 0 : 1));
    }

    private static String conditional(Expr.If conditional, boolean beforeElse) {
        String head = "if (" + toR(conditional.condition()) + ") ";
        if (conditional.otherwise() != null) {
            return head + write(conditional.then(), true) + " else " + write(conditional.otherwise(), beforeElse);
        }
        String text = head + toR(conditional.then());
        return beforeElse ? "(" + text + ")" : text;
    }

    private static String operand(Expr expr, int needed) {
        return precedence(expr) < needed ? "(" + toR(expr) + ")" : toR(expr);
    }

    private static int precedence(Expr expr) {
        if (expr instanceof Expr.Unary unary) {
            return unary.operator().precedence();
        } else if (expr instanceof Expr.Binary binary) {
            return binary.operator().precedence();
        } else if (expr instanceof Expr.Literal literal && literal.value() < 0) {
            return Operator.NEGATE.precedence();
        }
        return expr instanceof Expr.If || expr instanceof Expr.Lambda ? 0 : Operator.POSTFIX;
    }
}

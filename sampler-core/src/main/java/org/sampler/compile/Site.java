package org.sampler.compile;

import java.util.function.Supplier;
import org.sampler.expression.Builtin;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;
import org.sampler.syntax.Expr;

/**
 * One operation, handed to the interpreter with its operands already computed. Constants are folded, rare built-ins
 * run and errors worded this way, so the language's meaning is written once.
 */
@FunctionalInterface
interface Site {
    Value apply(Evaluator evaluator, Value[] operands);

    static Site of(Builtin function, Expr.Call call) {
        return (evaluator, operands) -> evaluator.call(function, call.at(), call.arguments(), operands);
    }

    static Site of(Expr.Unary unary) {
        return evaluating(() -> new Expr.Unary(unary.at(), unary.operator(), operand(0, unary.operand())));
    }

    static Site of(Expr.Binary binary) {
        return evaluating(() ->
                new Expr.Binary(binary.at(), binary.operator(), operand(0, binary.left()), operand(1, binary.right())));
    }

    static Site of(Expr.Index index) {
        return evaluating(() -> new Expr.Index(index.at(), operand(0, index.target()), operand(1, index.index())));
    }

    static Site ofCondition(Expr condition) {
        return (evaluator, operands) -> Vector.logical(evaluator.condition(operand(0, condition), naming(operands)));
    }

    static Site ofNumber(Expr number) {
        return (evaluator, operands) -> Vector.of(evaluator.number(operand(0, number), naming(operands)));
    }

    private static Site evaluating(Supplier<Expr> operation) {
        return (evaluator, operands) -> evaluator.evaluate(operation.get(), naming(operands));
    }

    private static Expr operand(int index, Expr written) {
        return new Expr.Name(written.at(), index == 0 ? "left" : "right");
    }

    private static Environment naming(Value[] operands) {
        Environment names = new Environment();
        names.define("left", operands[0]);
        names.define("right", operands[operands.length - 1]);
        return names;
    }
}

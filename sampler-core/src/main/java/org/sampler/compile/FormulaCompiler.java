package org.sampler.compile;

import java.lang.reflect.Method;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.sampler.compile.Term.Numbers;
import org.sampler.distribution.Sampler;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Vector;
import org.sampler.math.Interval;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Type;

/**
 * Makes a function of {@code x}, its derivative or a draw from an expression that gives one number. It and all that it
 * makes are thread-safe, and it reuses its classes for other values of the expression's names.
 */
public final class FormulaCompiler {
    private enum Product {
        VALUE,
        SLOPE,
        DRAW
    }

    private final Expr expr;
    private final Loader loader = new Loader();

    public FormulaCompiler(Expr expr) {
        this.expr = expr;
    }

    /** Generated code, or the interpreter if the expression does something that only it can. */
    public DoubleUnaryOperator function(Environment names) {
        try {
            return generatedFunction(names);
        } catch (Unsupported e) {
            return interpretedFunction(names);
        }
    }

    DoubleUnaryOperator generatedFunction(Environment names) {
        return generate(names, Product.VALUE);
    }

    public DoubleUnaryOperator interpretedFunction(Environment names) {
        return x -> {
            Environment withX = names.child();
            withX.define("x", Vector.of(x));
            return new Evaluator(null).number(expr, withX);
        };
    }

    /**
     * The derivative by forward-mode automatic differentiation. At a kink it is the slope to the right.
     *
     * @throws ProblemException at the part that cannot be differentiated
     */
    public DoubleUnaryOperator derivative(Environment names) {
        try {
            return generate(names, Product.SLOPE);
        } catch (Unsupported e) {
            throw new ProblemException(
                    e.locate(expr.at()),
                    "tangents need a derivative, and none can be taken through " + e.getMessage()
                            + "; set hull = chords, which needs none");
        }
    }

    public Sampler sampler(Environment names) {
        try {
            return generate(names, Product.DRAW);
        } catch (Unsupported e) {
            return random -> new Evaluator(random).number(expr, names);
        }
    }

    /** Bounds on the function over an interval of x, for most scalar formulas. Each call is slow. */
    public UnaryOperator<Interval> enclosure(Environment names) {
        try {
            Lowering lowering = new Lowering(false);
            Body body = lower(lowering, names, Product.VALUE);
            Object[] inputs = lowering.code.inputs();
            return x -> IntervalRun.enclose(body, inputs, x);
        } catch (Unsupported e) {
            return x -> Interval.UNKNOWN;
        }
    }

    private Formula generate(Environment names, Product product) {
        Lowering lowering = new Lowering(product == Product.DRAW);
        Body body = lower(lowering, names, product);
        Supplier<Formula> instances = loader.load(Formula.class, lowering.code, List.of(body));
        return lowering.code.inputTypes().contains(Scratch.class) ? Formula.perThread(instances) : instances.get();
    }

    private Body lower(Lowering lowering, Environment names, Product product) {
        Scope scope = Scope.of(names);
        if (product != Product.DRAW) {
            Operand slope = product == Product.SLOPE ? Operand.of(1.0) : null;
            scope.define("x", new Numbers(new Operand.Argument(double.class), Types.of(Type.DOUBLE), slope));
        }
        Operand[] result = new Operand[1];
        List<Instruction> instructions = lowering.code.block(() -> {
            Term term = lowering.lowerWhole(expr, scope, null);
            Numbers number = lowering.terms.single(term, Site.ofNumber(expr), term);
            result[0] = product == Product.SLOPE ? lowering.terms.slopes(number) : number.values();
        });
        Method method = Code.method(Formula.class, product == Product.DRAW ? "sample" : "applyAsDouble", 1);
        return new Body(method, instructions, result[0]);
    }
}

package org.sampler.expression;

import java.util.Locale;
import java.util.function.DoubleBinaryOperator;
import org.sampler.math.Elementary;
import org.sampler.math.Special;
import org.sampler.syntax.Operator;
import org.sampler.syntax.Type;

/** The operators and functions of two numbers, each with its partial derivatives. TRUE is 1, FALSE 0 and NA NaN. */
public enum BinaryKernel implements Builtin, DoubleBinaryOperator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    POWER,
    MODULO,
    QUOTIENT,
    EQUAL,
    NOT_EQUAL,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    AND,
    OR,
    MIN,
    MAX,
    LOG_BASE,
    ROUND_DIGITS,
    BETA,
    LBETA,
    CHOOSE,
    LCHOOSE;

    private static final Signature SHAPES = Signature.of("a b");
    private static final Signature COUNTS = Signature.of("n k");

    /**
     * For {@code &&} and {@code ||} this is their value once both sides are known. Among prefixes, {@code !x} is
     * {@code x == 0}.
     *
     * @throws IllegalArgumentException for a prefix or {@code :}
     */
    public static BinaryKernel of(Operator operator) {
        return switch (operator) {
            case ADD -> ADD;
            case SUBTRACT -> SUBTRACT;
            case MULTIPLY -> MULTIPLY;
            case DIVIDE -> DIVIDE;
            case POWER -> POWER;
            case MODULO -> MODULO;
            case QUOTIENT -> QUOTIENT;
            case EQUAL -> EQUAL;
            case NOT_EQUAL -> NOT_EQUAL;
            case LESS -> LESS;
            case LESS_OR_EQUAL -> LESS_OR_EQUAL;
            case GREATER -> GREATER;
            case GREATER_OR_EQUAL -> GREATER_OR_EQUAL;
            case AND, AND_ALSO -> AND;
            case OR, OR_ELSE -> OR;
            case NOT, NEGATE, POSITIVE, RANGE ->
                throw new IllegalArgumentException(operator + " does not pair elements");
        };
    }

    /** The function as a constant of a class of its own, which the JIT inlines. It is linked on first use. */
    public DoubleBinaryOperator operator() {
        return switch (this) {
            case ADD -> (a, b) -> a + b;
            case SUBTRACT -> (a, b) -> a - b;
            case MULTIPLY -> (a, b) -> a * b;
            case DIVIDE -> (a, b) -> a / b;
            case POWER -> Special::power;
            case MODULO -> Scalars::modulo;
            case QUOTIENT -> Scalars::quotient;
            case EQUAL -> (a, b) -> compared(a, b, a == b ? 1 : 0);
            case NOT_EQUAL -> (a, b) -> compared(a, b, a != b ? 1 : 0);
            case LESS -> (a, b) -> compared(a, b, a < b ? 1 : 0);
            case LESS_OR_EQUAL -> (a, b) -> compared(a, b, a <= b ? 1 : 0);
            case GREATER -> (a, b) -> compared(a, b, a > b ? 1 : 0);
            case GREATER_OR_EQUAL -> (a, b) -> compared(a, b, a >= b ? 1 : 0);
            case AND -> BinaryKernel::and;
            case OR -> BinaryKernel::or;
            case MIN -> Math::min;
            case MAX -> Math::max;
            case LOG_BASE -> Scalars::log;
            case ROUND_DIGITS -> Scalars::round;
            case BETA -> Special::beta;
            case LBETA -> Special::lbeta;
            case CHOOSE -> Special::choose;
            case LCHOOSE -> Special::lchoose;
        };
    }

    // Truth is computed as an int, which takes no branch: on random data a branch is mispredicted half the time.
    private static double compared(double a, double b, int truth) {
        return Double.isNaN(a) || Double.isNaN(b) ? Double.NaN : truth;
    }

    private static double and(double a, double b) {
        if (Double.isNaN(a) || Double.isNaN(b)) {
            return a == 0 || b == 0 ? 0 : Double.NaN;
        }
        return nonzero(a) & nonzero(b);
    }

    private static double or(double a, double b) {
        if (Double.isNaN(a) || Double.isNaN(b)) {
            return Math.abs(a) > 0 || Math.abs(b) > 0 ? 1 : Double.NaN;
        }
        return nonzero(a) | nonzero(b);
    }

    static int nonzero(double x) {
        return Long.signum(Double.doubleToRawLongBits(x) & Long.MAX_VALUE);
    }

    /** The derivative with respect to a. At a tie, min and max follow a. */
    public double byLeft(double a, double b) {
        return switch (this) {
            case ADD, SUBTRACT, MODULO -> 1;
            case MULTIPLY -> b;
            case DIVIDE -> 1 / b;
            case POWER -> b == 0 ? 0 : b * Special.power(a, b - 1);
            case MIN -> a <= b ? 1 : 0;
            case MAX -> a >= b ? 1 : 0;
            case LOG_BASE -> 1 / (a * Elementary.log(b));
            case BETA -> Special.beta(a, b) * LBETA.byLeft(a, b);
            case LBETA -> Special.digamma(a) - Special.digamma(a + b);
            case CHOOSE -> Special.choose(a, b) * LCHOOSE.byLeft(a, b);
            case LCHOOSE -> Special.digamma(a + 1) - Special.digamma(a - Math.rint(b) + 1);
            default -> 0;
        };
    }

    /** The derivative with respect to b. */
    public double byRight(double a, double b) {
        return switch (this) {
            case ADD -> 1;
            case SUBTRACT -> -1;
            case MULTIPLY -> a;
            case DIVIDE -> -a / b / b;
            case POWER -> a == 0 ? 0 : Special.power(a, b) * Elementary.log(a);
            case MODULO -> -Scalars.quotient(a, b);
            case MIN, MAX -> 1 - byLeft(a, b);
            case LOG_BASE -> -Scalars.log(a, b) / (b * Elementary.log(b));
            case BETA, LBETA -> byLeft(b, a);
            default -> 0;
        };
    }

    /** The type of R's result. An integer beyond {@link Integer#MAX_VALUE} either way is an error. */
    public Type type(Type left, Type right) {
        return switch (this) {
            case ADD, SUBTRACT, MULTIPLY, MODULO, QUOTIENT, MIN, MAX ->
                left.with(right).with(Type.INTEGER);
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, AND, OR -> Type.LOGICAL;

            default -> Type.DOUBLE;
        };
    }

    @Override
    public double applyAsDouble(double a, double b) {
        return operator().applyAsDouble(a, b);
    }

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Signature signature() {
        return this == CHOOSE || this == LCHOOSE ? COUNTS : SHAPES;
    }

    @Override
    public Value apply(Arguments arguments) {
        Vector left = arguments.vector(signature().parameter(0).name());
        return Elementwise.combine(
                this, left, arguments.vector(signature().parameter(1).name()));
    }
}

package org.sampler.expression;

import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.sampler.math.Elementary;
import org.sampler.math.LogSpace;
import org.sampler.math.Special;
import org.sampler.syntax.Type;

/** The functions of one number, each with its derivative. */
public enum UnaryKernel implements Builtin, DoubleUnaryOperator {
    ABS,
    SIGN,
    SQRT,
    EXP,
    EXPM1,
    LOG,
    LOG1P,
    LOG2,
    LOG10,
    SIN,
    COS,
    TAN,
    ATAN,
    FLOOR,
    CEILING,
    ROUND,
    GAMMA,
    LGAMMA,
    DIGAMMA,
    FACTORIAL;

    private static final Signature WITH_BASE = Signature.of("x base?");
    private static final Signature WITH_DIGITS = Signature.of("x digits?");

    /** The function as a constant of a class of its own, which the JIT inlines. It is linked on first use. */
    public DoubleUnaryOperator operator() {
        return switch (this) {
            case ABS -> Math::abs;
            case SIGN -> x -> Math.signum(x) + 0.0;
            case SQRT -> Math::sqrt;
            case EXP -> Elementary::exp;
            case EXPM1 -> Elementary::expm1;
            case LOG -> Elementary::log;
            case LOG1P -> Elementary::log1p;
            case LOG2 -> Scalars::log2;
            case LOG10 -> Scalars::log10;
            case SIN -> StrictMath::sin;
            case COS -> StrictMath::cos;
            case TAN -> StrictMath::tan;
            case ATAN -> StrictMath::atan;
            case FLOOR -> Math::floor;
            case CEILING -> Math::ceil;
            case ROUND -> Math::rint;
            case GAMMA -> Special::gamma;
            case LGAMMA -> Special::lgamma;
            case DIGAMMA -> Special::digamma;
            case FACTORIAL -> Special::factorial;
        };
    }

    /** At the kink of abs it is 0, which lies between the slopes on either side. */
    public double derivative(double x) {
        return switch (this) {
            case ABS -> Math.signum(x);
            case SIGN, FLOOR, CEILING, ROUND -> 0;
            case SQRT -> 0.5 / Math.sqrt(x);
            case EXP, EXPM1 -> Elementary.exp(x);
            case LOG -> 1 / x;
            case LOG1P -> 1 / (1 + x);
            case LOG2 -> 1 / (x * LogSpace.LN_2);
            case LOG10 -> 1 / (x * Elementary.log(10));
            case SIN -> StrictMath.cos(x);
            case COS -> -StrictMath.sin(x);
            case TAN -> 1 / (StrictMath.cos(x) * StrictMath.cos(x));
            case ATAN -> 1 / (1 + x * x);
            case GAMMA -> Special.gamma(x) * Special.digamma(x);
            case LGAMMA -> Special.digamma(x);
            case DIGAMMA -> Special.trigamma(x);
            case FACTORIAL -> GAMMA.derivative(x + 1);
        };
    }

    /** What log becomes when given a base, and round when given digits. */
    public Optional<BinaryKernel> withSecondArgument() {
        return Optional.ofNullable(
                this == LOG ? BinaryKernel.LOG_BASE : this == ROUND ? BinaryKernel.ROUND_DIGITS : null);
    }

    /** The type of R's result. */
    public Type type(Type argument) {
        return this == ABS ? argument.with(Type.INTEGER) : Type.DOUBLE;
    }

    @Override
    public double applyAsDouble(double x) {
        return operator().applyAsDouble(x);
    }

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Signature signature() {
        return this == LOG ? WITH_BASE : this == ROUND ? WITH_DIGITS : JavaFunction.SIGNATURE;
    }

    @Override
    public Value apply(Arguments arguments) {
        arguments.evaluateAsWritten();
        Vector x = arguments.vector("x");
        String second = this == LOG ? "base" : "digits";
        return arguments.has(second)
                ? Elementwise.combine(withSecondArgument().orElseThrow(), x, arguments.vector(second))
                : Elementwise.map(operator(), x, type(x.type()));
    }
}

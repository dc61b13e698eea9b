package org.sampler.expression;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.sampler.distribution.Sampling;
import org.sampler.math.Decimals;
import org.sampler.syntax.Type;

/** The built-ins that call a function, sample, or give several named results. */
@SuppressWarnings("ImmutableEnumChecker") // neither a Signature nor the list changes
public enum Routine implements Builtin {
    SAPPLY("sapply", "X @FUN *...= simplify! USE.NAMES!"),
    REPLICATE("replicate", "n expr simplify!"),
    SAMPLE("sample", "x size? replace=0 prob?"),
    OPTIMIZE("optimize", "@f interval? *...= lower? upper? maximum=0 tol?", "minimum", "maximum", "objective"),
    UNIROOT(
            "uniroot",
            "@f interval? *...= lower? upper? f.lower! f.upper! extendInt! check.conv! tol? maxiter=1000 trace!",
            "root",
            "f.root",
            "iter",
            "estim.prec"),
    INTEGRATE(
            "integrate",
            "@f lower upper *...= subdivisions=100 rel.tol? abs.tol? stop.on.error! keep.xy! aux!",
            "value",
            "abs.error",
            "subdivisions"),
    KS_TEST("ks.test", "x *y *...= *alternative? exact? simulate.p.value! B!", "statistic", "p.value"),
    DENSITY(
            "density",
            "x *bw? adjust=1 *kernel? weights! window! width! give.Rkern! subdensity! n=512 from? to? cut=3 na.rm=0",
            "x",
            "y",
            "bw",
            "n");

    private final String label;
    private final Signature signature;
    private final List<String> fields;

    Routine(String label, String parameters, String... fields) {
        this.label = label;
        this.signature = Signature.of(parameters);
        this.fields = List.of(fields);
    }

    /** The fields its result may have: none if that is a vector. */
    List<String> fields() {
        return fields;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public boolean draws() {
        return this == SAMPLE;
    }

    @Override
    public Value apply(Arguments arguments) {
        return switch (this) {
            case SAPPLY -> sapply(arguments.callback("FUN"), arguments.vector("X"));
            case REPLICATE -> collect(arguments.count("n"), i -> arguments.repeat("expr"));
            case SAMPLE -> sample(arguments);
            case OPTIMIZE -> Analysis.optimize(arguments);
            case UNIROOT -> Fields.result(fields, Analysis.uniroot(arguments));
            case INTEGRATE -> Fields.result(fields, Analysis.integrate(arguments));
            case KS_TEST -> Fields.result(fields, Fits.ksTest(arguments));
            case DENSITY -> Fields.result(fields, Fits.density(arguments));
        };
    }

    private static Vector sapply(UnaryOperator<Vector> function, Vector x) {
        return collect(x.length(), i -> function.apply(Vector.of(x.type(), x.get(i))));
    }

    /** Joins results of one length, as R simplifies them. Any others would make a list. */
    private static Vector collect(double count, IntFunction<Vector> results) {
        if (count == 0) {
            throw new IllegalArgumentException(
                    "with nothing to repeat R gives a list, which is not supported; guard it with if");
        }
        Vector first = results.apply(0);
        int rows = first.length();
        double[] values = Vector.allocate(count * rows);
        Type type = Type.LOGICAL;
        for (int i = 0; i < count; i++) {
            Vector result = i == 0 ? first : results.apply(i);
            if (result.length() != rows || rows == 0) {
                throw new IllegalArgumentException("result " + (i + 1) + " has length " + result.length()
                        + (i == 0 ? "" : " and the first has " + rows)
                        + ", so R gives a list, which is not supported; make each result one number");
            }
            System.arraycopy(result.toArray(), 0, values, i * rows, rows);
            type = type.with(result.type());
        }
        return rows == 1 ? Vector.of(type, values) : Vector.matrix(type, values, rows);
    }

    private static Vector sample(Arguments arguments) {
        Vector x = arguments.vector("x");
        // As in R, one number n stands for 1:n.
        boolean counts = x.length() == 1 && x.type() != Type.LOGICAL && x.get(0) >= 1 && Double.isFinite(x.get(0));
        double population = counts ? x.get(0) : x.length();
        if (population != Math.rint(population) || population > 4.5e15) {
            throw new IllegalArgumentException(
                    "one number n stands for 1:n, so it must be whole and at most 4.5e+15, but is " + x.describe());
        }
        double size = arguments.has("size") ? arguments.count("size") : population;
        boolean replace = arguments.flag("replace");
        double[] weights = arguments.has("prob") ? arguments.vector("prob").toArray() : null;
        if (weights != null && weights.length != population) {
            throw new IllegalArgumentException("prob has " + weights.length + " weights for "
                    + Decimals.format(population) + " values; give one for each");
        }
        double[] drawn = Vector.allocate(size);
        long[] indices = weights == null
                ? Sampling.indices(arguments.random(), (long) population, drawn.length, replace)
                : Sampling.indices(arguments.random(), weights, drawn.length, replace);
        for (int i = 0; i < drawn.length; i++) {
            drawn[i] = counts ? indices[i] + 1.0 : x.get((int) indices[i]);
        }
        return Vector.of(!counts ? x.type() : population > Integer.MAX_VALUE ? Type.DOUBLE : Type.INTEGER, drawn);
    }
}

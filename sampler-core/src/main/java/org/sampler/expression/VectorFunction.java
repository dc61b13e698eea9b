package org.sampler.expression;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.sampler.stats.Frequencies;
import org.sampler.stats.Product;
import org.sampler.stats.Sum;
import org.sampler.stats.Summaries;
import org.sampler.syntax.Type;

/** The built-ins that make, pick from and rearrange vectors. */
@SuppressWarnings("ImmutableEnumChecker") // a Signature never changes
public enum VectorFunction implements Builtin {
    C("c", "...= recursive! use.names!"),
    SEQ("seq", "from=1 to=1 by=1 length.out? along.with?"),
    SEQ_LEN("seq_len", "length.out"),
    REP("rep", "x times=1 length.out? each?"),
    LENGTH("length", "x"),
    HEAD("head", "x n=6"),
    TAIL("tail", "x n=6"),
    REV("rev", "x"),
    SORT("sort", "x decreasing=0 na.last!"),
    ORDER("order", "... na.last! decreasing=0 method!"),
    UNIQUE("unique", "x incomparables! fromLast!"),
    WHICH("which", "x arr.ind! useNames!"),
    WHICH_MIN("which.min", "x"),
    WHICH_MAX("which.max", "x"),
    IFELSE("ifelse", "test yes no"),
    PMIN("pmin", "... na.rm!"),
    PMAX("pmax", "... na.rm!"),
    CUMSUM("cumsum", "x"),
    CUMPROD("cumprod", "x"),
    DIFF("diff", "x lag=1 differences=1"),
    TABULATE("tabulate", "bin nbins?"),
    TABLE("table", "...= exclude! useNA! dnn! deparse.level!");

    private final String label;
    private final Signature signature;

    VectorFunction(String label, String parameters) {
        this.label = label;
        this.signature = Signature.of(parameters);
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
    public Value apply(Arguments arguments) {
        return switch (this) {
            case C -> Sequences.concatenate(arguments.rest());
            case SEQ -> Sequences.seq(arguments);
            case SEQ_LEN -> Sequences.upTo(arguments.count("length.out"));
            case REP -> Sequences.rep(arguments);
            case LENGTH -> Vector.of(Type.INTEGER, arguments.vector("x").length());
            case HEAD, TAIL -> end(arguments.plainVector("x"), arguments.number("n"));
            case REV -> rearranged(arguments.vector("x"), Ordering::reversed);
            case SORT -> sort(arguments);
            case ORDER -> Ordering.order(arguments.rest(), arguments.flag("decreasing"));
            case UNIQUE -> rearranged(arguments.plainVector("x"), Ordering::unique);
            case WHICH -> Indexing.which(arguments.vector("x"));
            case WHICH_MIN -> Ordering.whichLeast(arguments.vector("x").toArray(), 1);
            case WHICH_MAX -> Ordering.whichLeast(arguments.vector("x").toArray(), -1);
            case IFELSE -> Elementwise.ifelse(arguments);
            case PMIN -> Elementwise.extreme(BinaryKernel.MIN, arguments.rest());
            case PMAX -> Elementwise.extreme(BinaryKernel.MAX, arguments.rest());
            case CUMSUM -> cumsum(arguments.vector("x"));
            case CUMPROD -> cumprod(arguments.vector("x"));
            case DIFF -> diff(arguments.plainVector("x"), arguments.number("lag"), arguments.number("differences"));
            case TABULATE -> tabulate(arguments);
            case TABLE -> table(arguments.rest());
        };
    }

    private static Vector rearranged(Vector x, UnaryOperator<double[]> rearrangement) {
        return Vector.of(x.type(), rearrangement.apply(x.toArray()));
    }

    private static Vector slice(Vector x, int from, int to) {
        return Vector.of(x.type(), Arrays.copyOfRange(x.toArray(), from, to));
    }

    /** A negative n says how many to leave out. R's head rounds a fraction down, and its tail up. */
    private Vector end(Vector x, double n) {
        double kept = n < 0 ? Math.max(x.length() + n, 0) : Math.min(n, x.length());
        return this == HEAD ? slice(x, 0, (int) kept) : slice(x, x.length() - (int) Math.ceil(kept), x.length());
    }

    private static Vector sort(Arguments arguments) {
        boolean decreasing = arguments.flag("decreasing");
        Vector sorted = rearranged(arguments.vector("x"), Ordering::sorted);
        return decreasing ? rearranged(sorted, Ordering::reversed) : sorted;
    }

    private static Vector cumsum(Vector x) {
        Sum sum = new Sum();
        double[] sums = new double[x.length()];
        for (int i = 0; i < sums.length; i++) {
            sum.add(x.get(i));
            sums[i] = sum.value();
        }
        return x.type() == Type.DOUBLE ? Vector.of(sums) : Elementwise.integers(sums, false);
    }

    private static Vector cumprod(Vector x) {
        Product product = new Product();
        double[] products = new double[x.length()];
        for (int i = 0; i < products.length; i++) {
            product.multiply(x.get(i));
            products[i] = product.value();
        }
        return Vector.of(products);
    }

    private static Vector diff(Vector x, double lag, double differences) {
        if (lag < 1 || differences < 1 || lag != Math.rint(lag) || differences != Math.rint(differences)) {
            throw new IllegalArgumentException("lag and differences must be whole numbers, 1 or more");
        }
        if (lag * differences >= x.length()) {
            return Vector.of(x.type());
        }
        Vector result = x;
        for (int i = 0; i < differences; i++) {
            Vector later = slice(result, (int) lag, result.length());
            result = Elementwise.combine(BinaryKernel.SUBTRACT, later, slice(result, 0, later.length()));
        }
        return result;
    }

    private static Vector tabulate(Arguments arguments) {
        Vector bins = arguments.vector("bin");
        if (bins.type() == Type.LOGICAL) {
            throw new IllegalArgumentException("bin must be numbers from 1 up; for logical values write bin + 1");
        }
        double[] values = Ordering.withoutNaN(bins.toArray());
        double[] counts = Vector.allocate(
                arguments.has("nbins") ? arguments.count("nbins") : Math.max(1, Math.floor(Summaries.max(values))));
        for (double value : values) {
            if (value >= 1 && value < counts.length + 1) {
                counts[(int) value - 1]++;
            }
        }
        return Vector.of(Type.INTEGER, counts);
    }

    private static Vector table(List<Vector> factors) {
        if (factors.size() != 1) {
            throw new IllegalArgumentException(
                    "only tables of one vector are supported; count with sum(a == 1 & b == 2)");
        }
        Frequencies frequencies =
                Frequencies.of(Ordering.withoutNaN(factors.get(0).toArray()));
        return Vector.table(Arrays.stream(frequencies.counts()).asDoubleStream().toArray(), frequencies.values());
    }
}

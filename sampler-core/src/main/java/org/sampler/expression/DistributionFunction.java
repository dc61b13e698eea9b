package org.sampler.expression;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.sampler.distribution.BinomialLanes;
import org.sampler.distribution.Distribution;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Type;

/** One of R's d, p, q and r functions. Its parameters recycle. */
public final class DistributionFunction implements Builtin {
    /** What the first letter of the name asks for. */
    public enum Kind {
        D("x", " log=0"),
        P("q", " lower.tail=1 log.p=0"),
        Q("p", " lower.tail=1 log.p=0"),
        R("n", "");

        private final String first;
        private final String flags;

        Kind(String first, String flags) {
            this.first = first;
            this.flags = flags;
        }
    }

    /**
     * A call's arguments by their roles, with literals for defaults. R evaluates them in this order.
     *
     * @param first x, q, p or n
     * @param parameters one or two, as {@link Family#of} takes them
     */
    public record Bound(Family family, Expr first, List<Expr> parameters, Expr lowerTail, Expr log) {}

    private final Kind kind;
    private final Family family;
    private final String label;
    private final Signature signature;

    private DistributionFunction(Kind kind, Family family) {
        this.kind = kind;
        this.family = family;
        this.label = kind.name().toLowerCase(Locale.ROOT).concat(family.suffix());
        this.signature =
                Signature.of(String.join(" ", kind.first, family.description()).concat(kind.flags));
    }

    static List<Builtin> all() {
        List<Builtin> all = new ArrayList<>();
        for (Family family : Family.values()) {
            if (family != Family.GAMMA_SCALE && family != Family.NEGATIVE_BINOMIAL_MEAN) {
                for (Kind kind : Kind.values()) {
                    all.add(new DistributionFunction(kind, family));
                }
            }
        }
        return all;
    }

    public Kind kind() {
        return kind;
    }

    /**
     * Sorts a call's arguments without evaluating them.
     *
     * @throws ProblemException if they do not fit
     */
    public Bound bind(Expr.Call call) {
        int[] matched = signature.match(call.arguments(), call.at());
        Map<String, Expr> given = new HashMap<>();
        for (int i = 0; i < matched.length; i++) {
            given.put(
                    signature.parameter(matched[i]).name(),
                    call.arguments().get(i).value());
        }
        Family chosen;
        try {
            chosen = family.given(given::containsKey);
        } catch (IllegalArgumentException e) {
            throw new ProblemException(call.at(), label + "(): " + e.getMessage());
        }
        List<Expr> parameters = new ArrayList<>();
        for (String name : chosen.parameters()) {
            double fallback = signature.parameter(signature.indexOf(name)).fallback();
            parameters.add(given.getOrDefault(name, new Expr.Literal(call.at(), fallback, Type.DOUBLE)));
        }
        return new Bound(
                chosen,
                Objects.requireNonNull(given.get(kind.first)),
                List.copyOf(parameters),
                given.getOrDefault("lower.tail", new Expr.Literal(call.at(), 1, Type.LOGICAL)),
                given.getOrDefault(logName(), new Expr.Literal(call.at(), 0, Type.LOGICAL)));
    }

    private String logName() {
        return kind == Kind.D ? "log" : "log.p";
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
        return kind == Kind.R;
    }

    @Override
    public Value apply(Arguments arguments) {
        Family chosen = family.given(arguments::has);
        List<String> names = chosen.parameters();
        Vector first = arguments.vector(kind.first);
        Vector a = arguments.vector(names.get(0));
        Vector b = arguments.vector(names.get(names.size() - 1));
        if (kind == Kind.R) {
            double[] draws = Vector.allocate(first.length() == 1 ? arguments.count("n") : first.length());
            if (draws.length > 0 && (a.length() == 0 || b.length() == 0)) {
                throw new IllegalArgumentException(names.get(a.length() == 0 ? 0 : 1) + " is empty; give it a value");
            }
            draw(chosen, a.toArray(), b.toArray(), arguments.random(), draws);
            return chosen.drawsIntegers() ? Vector.whole(draws) : Vector.of(draws);
        }
        boolean lowerTail = kind == Kind.D || !arguments.has("lower.tail") || arguments.flag("lower.tail");
        boolean log = arguments.has(logName()) && arguments.flag(logName());
        Recycled distributions = new Recycled(chosen.factory(), a.toArray(), b.toArray());
        return Vector.of(evaluate(distributions, first.toArray(), lowerTail, log))
                .arrangedAs(first)
                .arrangedAs(a)
                .arrangedAs(b);
    }

    private static void draw(Family family, double[] a, double[] b, RandomGenerator random, double[] draws) {
        Family.Factory factory = family.factory();
        ElementLoops loops = ElementLoops.of(factory, draws.length);
        if (a.length == 1 && b.length == 1 && draws.length > 1) {
            loops.draw(factory.of(a[0], b[0]).samplerFor(draws.length), random, draws);
        } else if (family == Family.BINOMIAL && a.length == 1 && BinomialLanes.suits(a[0], draws.length, random)) {
            BinomialLanes.fill(a[0], b, random, draws);
        } else {
            loops.draw(factory, a, b, random, draws);
        }
    }

    private double[] evaluate(Recycled distributions, double[] x, boolean lowerTail, boolean log) {
        double[] result = new double
                [x.length == 0 || distributions.length() == 0 ? 0 : Math.max(x.length, distributions.length())];
        Distribution fixed = distributions.length() == 1 ? distributions.next() : null;
        for (int i = 0, k = 0; k < result.length; k++) {
            Distribution distribution = fixed == null ? distributions.next() : fixed;
            if (kind == Kind.D) {
                result[k] = log ? distribution.logDensity(x[i]) : distribution.density(x[i]);
            } else {
                result[k] = kind == Kind.P
                        ? distribution.cdf(x[i], lowerTail, log)
                        : distribution.quantile(x[i], lowerTail, log);
            }
            i = i + 1 == x.length ? 0 : i + 1;
        }
        return result;
    }
}

package org.sampler.compile;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.sampler.compile.Term.Known;
import org.sampler.compile.Term.Numbers;
import org.sampler.distribution.BinomialLikelihood;
import org.sampler.distribution.BinomialMatch;
import org.sampler.distribution.Distribution;
import org.sampler.distribution.Sampler;
import org.sampler.expression.DistributionFunction;
import org.sampler.expression.DistributionFunction.Kind;
import org.sampler.expression.Family;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Type;

/** Lowers one call of a d, p, q or r function, making each distribution as far outside the loops as it can be. */
final class Distributions {
    private final Lowering lowering;
    private final Code code;
    private final Terms terms;
    private final DistributionFunction function;
    private final Expr.Call call;
    private final Scope scope;
    private final DistributionFunction.Bound bound;
    private final Family family;
    private final Blame blame;
    private final IdentityHashMap<Expr, Term> lowered = new IdentityHashMap<>();
    private final Term first;
    private final List<Term> parameters = new ArrayList<>();

    Distributions(Lowering lowering, DistributionFunction function, Expr.Call call, Scope scope) {
        this.lowering = lowering;
        this.code = lowering.code;
        this.terms = lowering.terms;
        this.function = function;
        this.call = call;
        this.scope = scope;
        this.bound = function.bind(call);
        this.family = bound.family();
        this.blame = new Blame(function, call.at());
        this.first = argument(bound.first());
        for (Expr parameter : bound.parameters()) {
            parameters.add(argument(parameter));
        }
    }

    private Term argument(Expr expr) {
        Term term = lowering.lower(expr, scope);
        lowered.put(expr, term);
        return term;
    }

    private Term[] asWritten() {
        Term[] written = new Term[call.arguments().size()];
        for (int i = 0; i < written.length; i++) {
            written[i] = lowered.get(call.arguments().get(i).value());
        }
        return written;
    }

    Term lower() {
        if (function.kind() == Kind.R) {
            return draws();
        }
        boolean lowerTail = flag(bound.lowerTail());
        boolean log = flag(bound.log());
        Known folded = Terms.fold(Site.of(function, call), List.of(asWritten()));
        if (folded != null) {
            return folded;
        }
        List<Numbers> operands = numbers(parameters);
        BinomialLikelihood likelihood = function.kind() == Kind.D ? likelihood(Term.knownNumber(first)) : null;
        Operand shared = likelihood == null && allScalars(operands) ? distribution(operands) : null;
        operands.add(terms.numbers(first));
        return lowering.elementwise.map(operands, Types.of(Type.DOUBLE), at -> {
            if (likelihood != null && !Terms.anySlope(at)) {
                Operand hoisted = code.input(likelihood, BinomialLikelihood.class);
                String method = log ? "logDensity" : "density";
                return new Numbers(
                        code.guard(
                                blame,
                                () -> code.invoke(hoisted, method, at.get(1).values())),
                        Type.DOUBLE);
            }
            Operand distribution = shared != null ? shared : distribution(at);
            return evaluate(distribution, at, lowerTail, log);
        });
    }

    private boolean flag(Expr expr) {
        double flag = Term.knownNumber(argument(expr));
        if (Double.isNaN(flag)) {
            throw new Unsupported("a log or lower.tail that varies");
        }
        return flag != 0;
    }

    /** @param at the parameters, then x, q or p */
    private Numbers evaluate(Operand distribution, List<Numbers> at, boolean lowerTail, boolean log) {
        Numbers x = at.get(at.size() - 1);
        Operand value = code.guard(
                blame,
                () -> function.kind() == Kind.D
                        ? code.invoke(distribution, log ? "logDensity" : "density", x.values())
                        : code.invoke(
                                distribution,
                                function.kind() == Kind.P ? "cdf" : "quantile",
                                x.values(),
                                Operand.of(lowerTail),
                                Operand.of(log)));
        if (!Terms.anySlope(at)) {
            return new Numbers(value, Type.DOUBLE);
        }
        Numbers a = at.get(0);
        Numbers b = at.get(parameters.size() - 1);
        Operand slope = code.invoke(
                code.input(new DistributionSlopes(family, function.kind(), lowerTail, log), DistributionSlopes.class),
                "of",
                x.values(),
                a.values(),
                b.values(),
                terms.slopes(x),
                terms.slopes(a),
                parameters.size() == 1 ? Operand.of(0.0) : terms.slopes(b));
        return new Numbers(value, Types.of(Type.DOUBLE), slope);
    }

    private Term draws() {
        Operand random = lowering.random();
        List<Numbers> operands = numbers(parameters);
        Site site = Site.of(function, call);
        double count = Term.knownNumber(first);
        Numbers n = terms.numbers(first);
        if (count == 1 && allScalars(operands)) {
            Term match = match(operands, random);
            return match != null ? match : typed(draw(sampler(operands, null), random));
        }
        if (!n.isScalar() || (Support.isNotCount(count) && !Double.isNaN(count))) {
            return terms.interpret(site, List.of(asWritten()), random, null);
        }
        if (Double.isNaN(count)) {
            terms.refuseIf(code.call(Support.class, "isNotCount", n.values()), site, asWritten());
        }
        Operand length = code.compute(int.class, Opcodes.D2I, n.values());
        if (allScalars(operands) && (count >= 1 || fixed() != null)) {
            Operand sampler = sampler(operands, length);
            return typed(lowering.elementwise.fill(length, false, List.of(), n.type(), none -> draw(sampler, random)));
        }
        for (Numbers operand : operands) {
            if (!operand.isScalar()) {
                terms.refuseIf(code.call(Support.class, "isEmpty", operand.values()), site, asWritten());
            }
        }
        Numbers drawn =
                lowering.elementwise.fill(length, true, operands, n.type(), at -> draw(distribution(at), random));
        return typed(count == 1 ? terms.element(drawn, Operand.of(0), false) : drawn);
    }

    private Numbers draw(Operand sampler, Operand random) {
        List<Operand> operands = List.of(sampler, random);
        return new Numbers(
                code.guard(blame, () -> code.call(Code.method(Sampler.class, "sample", 1), operands)), Type.DOUBLE);
    }

    private Numbers typed(Numbers drawn) {
        if (!family.drawsIntegers()) {
            return new Numbers(drawn.values(), Type.DOUBLE);
        }
        Operand type = drawn.isScalar()
                ? code.call(Types.class, "whole", Types.of(Type.INTEGER), drawn.values())
                : code.call(Types.class, "allWhole", drawn.values());
        return new Numbers(drawn.values(), type, null, 0);
    }

    /** Decides a {@link Match} by one uniform against its probability, where that is quicker than a draw. */
    private @Nullable Term match(List<Numbers> operands, Operand random) {
        Match match = lowering.match();
        double count = match == null || !family.isDiscrete() ? Double.NaN : match.countOf(call);
        if (!(count >= 0 && count <= Integer.MAX_VALUE && count == Math.rint(count))) {
            return null;
        }
        Distribution fixed = fixed();
        Operand hit;
        if (fixed != null) {
            Operand probability = code.input(fixed.density(count), double.class);
            hit = code.call(Support.class, "isBelow", code.invoke(random, "nextDouble"), probability);
        } else if (likelihood(count) != null) {
            Operand hoisted =
                    code.input(BinomialMatch.of(count, Term.knownNumber(parameters.get(0))), BinomialMatch.class);
            Operand u = code.invoke(random, "nextDouble");
            hit = code.guard(
                    blame, () -> code.invoke(hoisted, "hits", operands.get(1).values(), u));
        } else {
            return null;
        }
        Type type = family.drawsIntegers() ? Type.INTEGER : Type.DOUBLE;
        return new Numbers(code.call(Support.class, "countIf", hit, code.input(count, double.class)), type);
    }

    private @Nullable BinomialLikelihood likelihood(double count) {
        double size = family == Family.BINOMIAL ? Term.knownNumber(parameters.get(0)) : Double.NaN;
        try {
            return Double.isNaN(count) || Double.isNaN(size) ? null : BinomialLikelihood.of(count, size);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    /** The distribution, if its parameters are known and valid. */
    private @Nullable Distribution fixed() {
        double a = Term.knownNumber(parameters.get(0));
        double b = Term.knownNumber(parameters.get(parameters.size() - 1));
        try {
            return Double.isNaN(a) || Double.isNaN(b) ? null : family.of(a, b);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    /** @param count null for one draw */
    private Operand sampler(List<Numbers> operands, @Nullable Operand count) {
        Distribution fixed = fixed();
        if (fixed != null) {
            try {
                return code.input(fixed.sampler(), Sampler.class);
            } catch (IllegalArgumentException e) {
                return distribution(operands); // It has a density, but cannot be drawn from.
            }
        }
        Operand distribution = distribution(operands);
        return count == null
                ? distribution
                : code.guard(
                        blame,
                        () -> code.call(Code.method(Sampler.class, "samplerFor", 1), List.of(distribution, count)));
    }

    private Operand distribution(List<Numbers> at) {
        Distribution fixed = fixed();
        if (fixed != null) {
            return code.input(fixed, Distribution.class);
        }
        Operand factory = code.input(family.factory(), Family.Factory.class);
        return code.guard(
                blame,
                () -> code.invoke(
                        factory,
                        "of",
                        at.get(0).values(),
                        at.get(parameters.size() - 1).values()));
    }

    private List<Numbers> numbers(List<Term> all) {
        List<Numbers> numbers = new ArrayList<>();
        for (Term term : all) {
            numbers.add(terms.numbers(term));
        }
        return numbers;
    }

    private static boolean allScalars(List<Numbers> operands) {
        return operands.get(0).isScalar() && operands.get(operands.size() - 1).isScalar();
    }
}

package org.sampler.compile;

import java.util.List;
import org.sampler.compile.Term.Known;
import org.sampler.compile.Term.Numbers;
import org.sampler.expression.BinaryKernel;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Operator;
import org.sampler.syntax.Type;

/** Lowers prefixes, infixes and indexing. */
final class Operators {
    private final Lowering lowering;
    private final Scope scope;
    private final Code code;
    private final Terms terms;

    Operators(Lowering lowering, Scope scope) {
        this.lowering = lowering;
        this.scope = scope;
        this.code = lowering.code;
        this.terms = lowering.terms;
    }

    Term unary(Expr.Unary unary) {
        Term operand = lowering.lower(unary.operand(), scope);
        Site site = Site.of(unary);
        Known folded = Terms.fold(site, List.of(operand));
        if (folded != null) {
            return folded;
        }
        boolean not = unary.operator() == Operator.NOT;
        Term other =
                not ? Known.of(Type.LOGICAL, 0) : Known.of(Type.INTEGER, unary.operator() == Operator.NEGATE ? -1 : 1);
        BinaryKernel kernel = not ? BinaryKernel.EQUAL : BinaryKernel.MULTIPLY;
        return lowering.elementwise.apply(kernel, terms.numbers(operand), terms.numbers(other), site);
    }

    Term binary(Expr.Binary binary) {
        Term left = lowering.lower(binary.left(), scope);
        Site site = Site.of(binary);
        if (binary.operator() == Operator.AND_ALSO || binary.operator() == Operator.OR_ELSE) {
            return shortCircuit(binary, left, site);
        }
        List<Term> operands = List.of(left, lowering.lower(binary.right(), scope));
        Known folded = Terms.fold(site, operands);
        if (folded != null) {
            return folded;
        }
        if (binary.operator() == Operator.RANGE) {
            if (Terms.anySlope(List.of(left))) {
                throw new Unsupported("a sequence that starts at x");
            }
            return terms.interpret(site, operands, null, null);
        }
        BinaryKernel kernel = BinaryKernel.of(binary.operator());
        return lowering.elementwise.apply(kernel, terms.numbers(left), terms.numbers(operands.get(1)), site);
    }

    private Term shortCircuit(Expr.Binary binary, Term left, Site site) {
        double decisive = binary.operator() == Operator.AND_ALSO ? 0 : 1;
        Known decided = Known.of(Type.LOGICAL, decisive);
        double known = Term.knownNumber(left);
        if (!Double.isNaN(known) && !Support.isUndecided(known, decisive)) {
            return decided;
        }
        Numbers first = terms.single(left, site, left);
        if (!Double.isNaN(known)) {
            return secondSide(binary, left, first, site);
        }
        return lowering.flow.choose(
                code.call(Support.class, "isUndecided", first.values(), Operand.of(decisive)),
                () -> secondSide(binary, left, first, site),
                () -> decided);
    }

    private Term secondSide(Expr.Binary binary, Term left, Numbers first, Site site) {
        Term right = lowering.lower(binary.right(), scope);
        Known folded = Terms.fold(site, List.of(left, right));
        if (folded != null) {
            return folded;
        }
        Operand second = terms.single(right, site, left, right).values();
        return new Numbers(
                lowering.elementwise.compute(BinaryKernel.of(binary.operator()), first.values(), second), Type.LOGICAL);
    }

    Term index(Expr.Index expr) {
        List<Term> operands = List.of(lowering.lower(expr.target(), scope), lowering.lower(expr.index(), scope));
        Site site = Site.of(expr);
        Known folded = Terms.fold(site, operands);
        if (folded != null) {
            return folded;
        }
        Numbers target = terms.array(operands.get(0));
        Numbers index = terms.numbers(operands.get(1));
        if (!index.isScalar()) {
            return select(site, target, index);
        }
        Operand unusual = code.call(Support.class, "isNotPlace", target.values(), index.values(), index.type());
        if (index.least() >= 1) {
            terms.refuseIf(unusual, site, target, index);
            return element(target, index);
        }
        return lowering.flow.choose(unusual, () -> select(site, target, index), () -> element(target, index));
    }

    private Numbers select(Site site, Numbers target, Numbers index) {
        VectorSlopes rule = target.slopes() == null ? null : VectorSlopes.linearIn(new boolean[] {true, false});
        Numbers selected = terms.interpret(site, List.of(target, index), null, rule);
        return new Numbers(selected.values(), target.type(), selected.slopes(), target.least());
    }

    private Numbers element(Numbers target, Numbers index) {
        Operand slopes = target.slopes();
        return new Numbers(
                code.call(Support.class, "element", target.values(), index.values()),
                target.type(),
                slopes == null ? null : code.call(Support.class, "element", slopes, index.values()),
                target.least());
    }
}

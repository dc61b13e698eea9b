package org.sampler.compile;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Operator;
import org.sampler.syntax.ProblemException;

/**
 * The calls in a trial of which nothing matters but whether they equal a constant, as in {@code given = y == 5}. If
 * such a call is a discrete draw, one uniform can decide that: the stream differs, but not the distribution.
 */
final class Match {
    private final IdentityHashMap<Expr, Double> counts = new IdentityHashMap<>();

    /** @param keepAll whether rejected draws are kept, so that their values matter */
    Match(Model model, Environment names, boolean keepAll) {
        List<Expr> conjuncts = new ArrayList<>();
        if (model.given() != null) {
            split(model.given(), conjuncts);
        }
        for (Expr conjunct : conjuncts) {
            if (conjunct instanceof Expr.Binary binary && binary.operator() == Operator.EQUAL) {
                consider(binary.left(), binary.right(), model, names, keepAll);
                consider(binary.right(), binary.left(), model, names, keepAll);
            }
        }
    }

    /** The constant that this call must equal, or NaN. */
    double countOf(Expr.Call call) {
        return counts.getOrDefault(call, Double.NaN);
    }

    private static void split(Expr condition, List<Expr> conjuncts) {
        if (condition instanceof Expr.Binary binary
                && (binary.operator() == Operator.AND || binary.operator() == Operator.AND_ALSO)) {
            split(binary.left(), conjuncts);
            split(binary.right(), conjuncts);
        } else {
            conjuncts.add(condition);
        }
    }

    private void consider(Expr subject, Expr constant, Model model, Environment names, boolean keepAll) {
        Expr call = subject;
        if (subject instanceof Expr.Name name && !keepAll) {
            int uses = model.given() == null ? 0 : uses(model.given(), name.name());
            for (Model.Draw draw : model.draws()) {
                uses += uses(draw.value(), name.name());
                call = draw.name().equals(name.name()) ? draw.value() : call;
            }
            call = uses == 1 ? call : subject;
        }
        boolean varies = false;
        for (Model.Draw draw : model.draws()) {
            varies |= uses(constant, draw.name()) > 0;
        }
        if (call instanceof Expr.Call && !varies) {
            try {
                counts.put(call, new Evaluator(null).number(constant, names));
            } catch (ProblemException e) {
                counts.remove(call); // It draws, or is not one number.
            }
        }
    }

    private static int uses(Expr expr, String name) {
        int uses = expr instanceof Expr.Name used && used.name().equals(name) ? 1 : 0;
        for (Expr child : expr.children()) {
            uses += uses(child, name);
        }
        return uses;
    }
}

package org.sampler.compile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.sampler.compile.Operand.Local;
import org.sampler.compile.Scope.Content;
import org.sampler.compile.Scope.Gap;
import org.sampler.compile.Scope.Lazy;
import org.sampler.compile.Scope.Ready;
import org.sampler.compile.Scope.Variable;
import org.sampler.compile.Term.Known;
import org.sampler.compile.Term.Numbers;
import org.sampler.expression.Vector;
import org.sampler.syntax.Expr;

/** Branches and loops, and what variables hold once the paths have met again. */
final class Flow {
    /** One path, with what it left in the variables that it changed. */
    private static final class Path {
        final List<Instruction> instructions = new ArrayList<>();
        final Map<Variable, Content> changes = new LinkedHashMap<>();
    }

    private final Code code;
    private final Terms terms;
    private Map<Variable, Content> before = new LinkedHashMap<>();
    private int nesting;

    Flow(Code code, Terms terms) {
        this.code = code;
        this.terms = terms;
    }

    int nesting() {
        return nesting;
    }

    void set(Variable variable, Content content) {
        if (variable.scope.nesting < nesting) {
            before.putIfAbsent(variable, variable.content);
        }
        variable.content = content;
    }

    Term choose(Operand condition, Supplier<Term> then, Supplier<Term> otherwise) {
        Term[] results = new Term[2];
        Path yes = follow(() -> results[0] = then.get());
        Path no = follow(() -> results[1] = otherwise.get());
        Term result = join(results[0], yes, results[1], no);
        Map<Variable, Content> changed = new LinkedHashMap<>(yes.changes);
        changed.putAll(no.changes);
        for (Variable variable : changed.keySet()) {
            Content a = yes.changes.getOrDefault(variable, variable.content);
            Content b = no.changes.getOrDefault(variable, variable.content);
            if (a instanceof Ready first && b instanceof Ready second && isNumbers(first) && isNumbers(second)) {
                Term joined = join(first.term(), yes, second.term(), no);
                set(variable, new Ready(joined, first.repeatable() && second.repeatable()));
            } else if (!isStillLazy(variable, a) || !isStillLazy(variable, b)) {
                set(variable, Gap.UNUSABLE);
            }
        }
        code.branch(condition, yes.instructions, no.instructions);
        return result;
    }

    void loop(Operand count, Consumer<Operand> body) {
        Local index = code.local(int.class);
        Path path = follow(() -> body.accept(index));
        path.changes.forEach((variable, content) -> {
            if (!isStillLazy(variable, content)) {
                throw new Unsupported("an argument that draws when a loop first uses it");
            }
        });
        code.loop(index, count, path.instructions);
    }

    /** Lowers one path, then puts the variables back as they were. */
    private Path follow(Runnable writer) {
        Path path = new Path();
        Map<Variable, Content> outer = before;
        before = new LinkedHashMap<>();
        nesting++;
        code.into(path.instructions, writer);
        nesting--;
        for (Map.Entry<Variable, Content> entry : before.entrySet()) {
            path.changes.put(entry.getKey(), entry.getKey().content);
            entry.getKey().content = entry.getValue();
        }
        before = outer;
        return path;
    }

    /** Whether the argument can be treated as unused. A default cannot, as later assignments might change it. */
    private static boolean isStillLazy(Variable variable, Content content) {
        if (!(variable.content instanceof Lazy lazy)) {
            return false;
        }
        boolean stable = lazy.scope() != variable.scope || !readsVariables(lazy.expr());
        return content instanceof Lazy || (content instanceof Ready ready && ready.repeatable() && stable);
    }

    private static boolean readsVariables(Expr expr) {
        List<Expr> children = expr.children();
        int first = expr instanceof Expr.Call call && call.function() instanceof Expr.Name ? 1 : 0;
        return expr instanceof Expr.Name || children.stream().skip(first).anyMatch(Flow::readsVariables);
    }

    private static boolean isNumbers(Ready ready) {
        return ready.term() instanceof Numbers
                || (ready.term() instanceof Known known && known.value() instanceof Vector);
    }

    private Numbers join(Term first, Path yes, Term second, Path no) {
        Numbers a = terms.numbers(first);
        Numbers b = terms.numbers(second);
        boolean scalar = a.isScalar() && b.isScalar();
        Class<?> shape = scalar ? double.class : double[].class;
        boolean sameType = a.type() instanceof Operand.Immediate x
                && b.type() instanceof Operand.Immediate y
                && x.value().equals(y.value());
        Local values = code.local(shape);
        Local type = code.local(int.class);
        Local slopes = a.slopes() == null && b.slopes() == null ? null : code.local(shape);
        for (Path path : List.of(yes, no)) {
            code.into(path.instructions, () -> {
                Numbers side = path == yes ? a : b;
                Numbers shaped = scalar ? side : terms.array(side);
                code.copy(values, shaped.values());
                if (!sameType) {
                    code.copy(type, shaped.type());
                }
                if (slopes != null) {
                    code.copy(slopes, terms.slopes(shaped));
                }
            });
        }
        return new Numbers(values, sameType ? a.type() : type, slopes, Math.min(a.least(), b.least()));
    }
}

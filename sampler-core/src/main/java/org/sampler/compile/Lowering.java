package org.sampler.compile;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.compile.Scope.Gap;
import org.sampler.compile.Scope.Lazy;
import org.sampler.compile.Scope.Ready;
import org.sampler.compile.Scope.Variable;
import org.sampler.compile.Term.Inner;
import org.sampler.compile.Term.Known;
import org.sampler.expression.Builtins;
import org.sampler.expression.Fields;
import org.sampler.expression.Text;
import org.sampler.expression.Value;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Type;

/**
 * Walks an expression in the interpreter's order, computing what is known and writing code for the rest. Every method
 * may throw {@link Unsupported}, after which the instance is of no use.
 */
final class Lowering {
    private static final int DEEPEST = 250;
    private static final int MOST_STEPS = 100_000;
    private static final Term NOTHING = Known.of(Type.LOGICAL, 0);

    final Code code = new Code();
    final Terms terms = new Terms(code);
    final Flow flow = new Flow(code, terms);
    final Elementwise elementwise = new Elementwise(code, terms);

    private final boolean mayDraw;
    private int draws;
    private int depth;
    private int steps;
    private @Nullable Match match;

    Lowering(boolean mayDraw) {
        this.mayDraw = mayDraw;
    }

    /** The generator, for code that is about to draw. */
    Operand random() {
        if (!mayDraw) {
            throw new Unsupported("a random draw");
        }
        draws++;
        return new Operand.Argument(RandomGenerator.class);
    }

    /** How many places in the code so far draw. */
    int draws() {
        return draws;
    }

    /** Lowers a whole expression, whose assignments end with it. */
    Term lowerWhole(Expr expr, Scope scope, @Nullable Match match) {
        this.match = match;
        return lower(expr, scope.local(flow.nesting()));
    }

    @Nullable
    Match match() {
        return match;
    }

    Term lower(Expr expr, Scope scope) {
        try {
            if (++depth > DEEPEST || ++steps > MOST_STEPS) {
                throw new Unsupported("an expression this large");
            }
            return dispatch(expr, scope);
        } catch (Unsupported e) {
            e.locate(expr.at());
            throw e;
        } catch (ProblemException e) {
            throw new Unsupported("a call whose arguments do not fit");
        } finally {
            depth--;
        }
    }

    private Term dispatch(Expr expr, Scope scope) {
        if (expr instanceof Expr.Literal literal) {
            return Known.of(literal.type(), literal.value());
        } else if (expr instanceof Expr.Name name) {
            return variable(name.name(), scope);
        } else if (expr instanceof Expr.Call call) {
            return new Calls(this, call, scope).lower();
        } else if (expr instanceof Expr.Binary binary) {
            return new Operators(this, scope).binary(binary);
        } else if (expr instanceof Expr.Unary unary) {
            return new Operators(this, scope).unary(unary);
        } else if (expr instanceof Expr.Index index) {
            return new Operators(this, scope).index(index);
        } else if (expr instanceof Expr.Field field) {
            return field(lower(field.target(), scope), field.name());
        } else if (expr instanceof Expr.If conditional) {
            return conditional(conditional, scope, true);
        } else if (expr instanceof Expr.Block block) {
            return block(block.statements(), scope, true);
        } else if (expr instanceof Expr.Assign assign) {
            Term value = lower(assign.value(), scope);
            scope.assignments++;
            flow.set(scope.variable(assign.name()), new Ready(value, false));
            return value;
        } else if (expr instanceof Expr.Lambda lambda) {
            return new Inner(lambda, scope);
        }
        return new Known(new Text(((Expr.Text) expr).value()), true);
    }

    private Term block(List<Expr> statements, Scope scope, boolean wanted) {
        for (Expr statement : statements.subList(0, statements.size() - 1)) {
            statement(statement, scope, false);
        }
        return statement(statements.get(statements.size() - 1), scope, wanted);
    }

    /** Where the value is not wanted, an if needs no else. */
    private Term statement(@Nullable Expr statement, Scope scope, boolean wanted) {
        if (statement == null && wanted) {
            throw new Unsupported("an if without else");
        } else if (statement != null && wanted) {
            return lower(statement, scope);
        } else if (statement instanceof Expr.If conditional) {
            conditional(conditional, scope, false);
        } else if (statement instanceof Expr.Block block) {
            block(block.statements(), scope, false);
        } else if (statement != null) {
            lower(statement, scope);
        }
        return NOTHING;
    }

    private Term conditional(Expr.If conditional, Scope scope, boolean wanted) {
        Term condition = lower(conditional.condition(), scope);
        double known = Term.knownNumber(condition);
        if (!Double.isNaN(known)) {
            return statement(known != 0 ? conditional.then() : conditional.otherwise(), scope, wanted);
        }
        return flow.choose(
                terms.holds(condition, Site.ofCondition(conditional.condition()), condition),
                () -> statement(conditional.then(), scope, wanted),
                () -> statement(conditional.otherwise(), scope, wanted));
    }

    private Term variable(String name, Scope scope) {
        Variable variable = scope.find(name);
        if (variable != null) {
            return force(variable);
        }
        Value value = scope.environment().find(name).orElse(null);
        if (value != null) {
            return new Known(value, false);
        }
        value = Builtins.constant(name).orElse(null);
        value = value != null ? value : Builtins.find(name).orElse(null);
        if (value == null) {
            throw new Unsupported("the unknown name '" + name + "'");
        }
        return new Known(value, true);
    }

    Term force(Variable variable) {
        if (variable.content instanceof Lazy lazy) {
            int effects = draws + lazy.scope().assignments;
            flow.set(variable, Gap.UNUSABLE); // A default may depend on itself.
            Term term = lower(lazy.expr(), lazy.scope());
            flow.set(variable, new Ready(term, effects == draws + lazy.scope().assignments));
        }
        if (variable.content instanceof Ready ready) {
            return ready.term();
        }
        throw new Unsupported("a name that has a value on some paths only");
    }

    private static Term field(Term target, String name) {
        if (target instanceof Known known && known.value() instanceof Fields fields) {
            Value value = fields.find(name).orElse(null);
            if (value != null) {
                return new Known(value, false);
            }
        }
        throw new Unsupported("the field '" + name + "'");
    }
}

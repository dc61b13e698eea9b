package org.sampler.compile;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;
import org.sampler.rejection.Trial;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Type;

/** A trial on the interpreter, which defines what a compiled one must do. */
final class InterpretedTrial extends Trial {
    private final Model model;
    private final Environment outer;
    private Environment names;

    InterpretedTrial(Model model, Environment outer) {
        super(model.draws().size(), model.then().size());
        this.model = model;
        this.outer = outer;
        this.names = outer;
    }

    @Override
    protected void draw(int index, RandomGenerator random) {
        Model.Draw draw = model.draw(index);
        Environment before = index == 0 ? outer : names;
        Value value = new Evaluator(random).evaluate(draw.value(), before);
        names = before.child();
        names.define(draw.name(), value);
        values[index] = isSingle(value) ? ((Vector) value).get(0) : Double.NaN;
    }

    static boolean isSingle(Value value) {
        return value instanceof Vector vector && vector.length() == 1;
    }

    @Override
    protected boolean test(RandomGenerator random) {
        Expr given = model.given();
        return given == null
                || new Evaluator(random).condition(given, model.draws().isEmpty() ? outer : names);
    }

    @Override
    protected void keptNaN(int index) {
        if (isSingle(names.find(model.draw(index).name()).orElseThrow())) {
            throw model.draw(index).isNaN();
        }
    }

    @Override
    protected boolean isLogical(int index) {
        return names.find(model.draw(index).name()).orElseThrow() instanceof Vector vector
                && vector.type() == Type.LOGICAL;
    }

    @Override
    protected Object suspend() {
        return names;
    }

    @Override
    protected void resume(@Nullable Object state) {
        names = state == null ? outer : (Environment) state;
    }
}

package org.sampler.compile;

import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.sampler.distribution.Sampler;

/** The superclass of generated functions of x, and of generated draws. Each overrides the one method that it is for. */
abstract class Formula implements DoubleUnaryOperator, Sampler {
    Formula(@SuppressWarnings("unused") Object[] inputs) {}

    @Override
    public abstract double applyAsDouble(double x);

    @Override
    public abstract double sample(RandomGenerator random);

    /** Code that writes to scratch needs an instance for each thread. */
    static Formula perThread(Supplier<Formula> instances) {
        ThreadLocal<Formula> own = ThreadLocal.withInitial(instances);
        return new Formula(new Object[0]) {
            @Override
            public double applyAsDouble(double x) {
                return own.get().applyAsDouble(x);
            }

            @Override
            public double sample(RandomGenerator random) {
                return own.get().sample(random);
            }
        };
    }
}

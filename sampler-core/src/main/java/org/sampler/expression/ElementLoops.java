package org.sampler.expression;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.sampler.distribution.Sampler;

/**
 * The loops that fill a vector. The JIT inlines a function only into a loop that has seen no other, so each function
 * that meets a long vector gets its own copy of {@link PlainLoops}.
 */
abstract class ElementLoops {
    private static final int LONG = 4096;

    private static final class Instances {
        static final ElementLoops SHARED = new PlainLoops();
        static final ClassValue<ElementLoops> OWN = new ClassValue<>() {
            @Override
            protected ElementLoops computeValue(Class<?> function) {
                return copy();
            }
        };
    }

    static ElementLoops of(Object function, int length) {
        return length < LONG ? Instances.SHARED : Instances.OWN.get(function.getClass());
    }

    private static ElementLoops copy() {
        try (InputStream code = Objects.requireNonNull(PlainLoops.class.getResourceAsStream("PlainLoops.class"))) {
            return (ElementLoops) MethodHandles.lookup()
                    .defineHiddenClass(code.readAllBytes(), true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("cannot copy the loops", e);
        }
    }

    abstract void map(DoubleUnaryOperator operator, double[] x, double[] result);

    /** Recycles a and b. */
    abstract void pair(DoubleBinaryOperator operator, double[] a, double[] b, double[] result);

    abstract void draw(Sampler sampler, RandomGenerator random, double[] result);

    /** Recycles the parameters a and b. */
    abstract void draw(Family.Factory factory, double[] a, double[] b, RandomGenerator random, double[] result);
}

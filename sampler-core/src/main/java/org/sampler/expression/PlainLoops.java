package org.sampler.expression;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.sampler.distribution.BulkSampler;
import org.sampler.distribution.Sampler;

/** Copied as a hidden class, so it may hold no lambda or nested class. */
final class PlainLoops extends ElementLoops {
    @Override
    void map(DoubleUnaryOperator operator, double[] x, double[] result) {
        for (int i = 0; i < result.length; i++) {
            result[i] = operator.applyAsDouble(x[i]);
        }
    }

    @Override
    void pair(DoubleBinaryOperator operator, double[] a, double[] b, double[] result) {
        if ((a.length == 1 || a.length == result.length) && (b.length == 1 || b.length == result.length)) {
            int maskA = a.length == 1 ? 0 : -1;
            int maskB = b.length == 1 ? 0 : -1;
            for (int i = 0; i < result.length; i++) {
                result[i] = operator.applyAsDouble(a[i & maskA], b[i & maskB]);
            }
            return;
        }
        for (int i = 0, j = 0, k = 0; k < result.length; k++) {
            result[k] = operator.applyAsDouble(a[i], b[j]);
            i = i + 1 == a.length ? 0 : i + 1;
            j = j + 1 == b.length ? 0 : j + 1;
        }
    }

    @Override
    void draw(Sampler sampler, RandomGenerator random, double[] result) {
        if (sampler instanceof BulkSampler bulk) {
            bulk.fill(random, result);
            return;
        }
        for (int i = 0; i < result.length; i++) {
            result[i] = sampler.sample(random);
        }
    }

    @Override
    void draw(Family.Factory factory, double[] a, double[] b, RandomGenerator random, double[] result) {
        for (int i = 0, j = 0, k = 0; k < result.length; k++) {
            result[k] = factory.of(a[i], b[j]).sample(random);
            i = i + 1 == a.length ? 0 : i + 1;
            j = j + 1 == b.length ? 0 : j + 1;
        }
    }
}

package org.sampler.compile;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.rejection.Trial;
import org.sampler.syntax.Type;

/** The superclass of generated trials. It carries each draw to the later ones. */
abstract class CompiledTrial extends Trial {
    /** What does not fit in {@link #values}. */
    private static final class Rest {
        final double[] @Nullable [] arrays;
        final int[] types;

        Rest(double[] @Nullable [] arrays, int[] types) {
            this.arrays = arrays;
            this.types = types;
        }
    }

    private final Model model;
    private final double[] @Nullable [] arrays;
    private final int[] types;
    private boolean hasArrays;
    private @Nullable Rest lastSuspended;

    /** The first input is the model. */
    CompiledTrial(Object[] inputs) {
        super(((Model) inputs[0]).draws().size(), ((Model) inputs[0]).then().size());
        this.model = (Model) inputs[0];
        this.arrays = new double[values.length][];
        this.types = new int[values.length];
    }

    @Override
    protected abstract void draw(int index, RandomGenerator random);

    @Override
    protected abstract boolean test(RandomGenerator random);

    @Override
    protected abstract int failures(RandomGenerator random, int most);

    static boolean isDraw(int index, int candidate) {
        return index == candidate;
    }

    final void setScalar(int index, double value) {
        values[index] = value;
    }

    final double scalar(int index) {
        return values[index];
    }

    final void setArray(int index, double[] array) {
        arrays[index] = array;
        values[index] = array.length == 1 ? array[0] : Double.NaN;
        hasArrays = true;
    }

    final double @Nullable [] array(int index) {
        return arrays[index];
    }

    final void setType(int index, int type) {
        types[index] = type;
    }

    final int type(int index) {
        return types[index];
    }

    @Override
    protected final void keptNaN(int index) {
        double[] array = arrays[index];
        if (array == null || array.length == 1) {
            throw model.draw(index).isNaN();
        }
    }

    @Override
    protected final boolean isLogical(int index) {
        return Types.named(types[index]) == Type.LOGICAL;
    }

    /** Trials of single numbers nearly always share one. */
    @Override
    protected final Object suspend() {
        Rest rest = lastSuspended;
        if (hasArrays || rest == null || !Arrays.equals(rest.types, types)) {
            double[] @Nullable [] copies = arrays.clone();
            for (int i = 0; i < copies.length; i++) {
                double[] array = copies[i];
                // One that came from resume is a copy already; the code will overwrite any other.
                copies[i] = array == null || (rest != null && array == rest.arrays[i]) ? array : array.clone();
            }
            rest = new Rest(copies, types.clone());
            lastSuspended = rest;
        }
        return rest;
    }

    @Override
    protected final void resume(@Nullable Object state) {
        if (state instanceof Rest rest && rest != lastSuspended) {
            System.arraycopy(rest.arrays, 0, arrays, 0, arrays.length);
            System.arraycopy(rest.types, 0, types, 0, types.length);
            lastSuspended = rest;
        }
    }
}

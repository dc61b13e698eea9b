package org.sampler.compile;

/** The array behind one vector of compiled code. It is only replaced when the vector's length changes. */
final class Scratch {
    /** Stands among the inputs for the scratch that each instance gets of its own. */
    static final Scratch PLACEHOLDER = new Scratch();

    private double[] array = {};

    double[] sized(int length) {
        if (array.length != length) {
            array = new double[length];
        }
        return array;
    }
}

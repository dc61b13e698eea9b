package org.sampler.math;

/** Evaluates tables of coefficients. */
public final class Polynomial {
    private Polynomial() {}

    /** By Horner's rule, from coefficients that start with the constant term. */
    public static double at(double x, double[] coefficients) {
        double sum = coefficients[coefficients.length - 1];
        for (int i = coefficients.length - 2; i >= 0; i--) {
            sum = sum * x + coefficients[i];
        }
        return sum;
    }
}

package org.sampler.math;

/** The elementary functions of hot loops. Unlike those of {@link Math}, their bits do not depend on the CPU. */
public final class Elementary {
    private Elementary() {}

    public static double exp(double x) {
        return StrictMath.exp(x);
    }

    public static double expm1(double x) {
        return StrictMath.expm1(x);
    }

    public static double log(double x) {
        return StrictMath.log(x);
    }

    public static double log1p(double x) {
        return StrictMath.log1p(x);
    }

    public static double pow(double base, double exponent) {
        return StrictMath.pow(base, exponent);
    }
}

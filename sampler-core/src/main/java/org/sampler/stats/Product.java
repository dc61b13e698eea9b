package org.sampler.stats;

/** A running product with the extra digits and range that R's extended precision gives it. */
public final class Product {
    private static final double SAFE = 0x1p500;

    private double high = 1;
    private double low;
    private long exponent;

    public void multiply(double x) {
        double factor = x;
        if (needsScaling(factor)) {
            exponent += Math.getExponent(factor);
            factor = Math.scalb(factor, -Math.getExponent(factor));
        }
        double product = high * factor;
        low = Math.fma(high, factor, -product) + low * factor;
        high = product;
        if (needsScaling(high)) {
            int shift = Math.getExponent(high);
            exponent += shift;
            high = Math.scalb(high, -shift);
            low = Math.scalb(low, -shift);
        }
    }

    private static boolean needsScaling(double x) {
        double size = Math.abs(x);
        return (size > SAFE || size < 1 / SAFE) && size != 0 && Double.isFinite(size);
    }

    public double value() {
        if (high == 0 || !Double.isFinite(high)) {
            return high;
        }
        if (Math.abs(exponent) > 1600) {
            return Math.copySign(exponent < 0 ? 0 : Double.POSITIVE_INFINITY, high);
        }
        return exponent == 0 ? high + low : Math.scalb(high + low, (int) exponent);
    }
}

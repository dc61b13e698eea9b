package org.sampler.envelope;

import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A log density, known up to a constant, on an interval. Hulls are made of tangents if it has a slope (Gilks and Wild,
 * 1992) and of chords if not (Gilks, 1992). Immutable; the functions must always give the same value for the same x.
 */
public final class Target {
    private static final double[] NO_HINTS = {};

    private final DoubleUnaryOperator logDensity;
    private final @Nullable DoubleUnaryOperator slope;
    private final double lower;
    private final double upper;
    private final double[] hints;

    private Target(
            DoubleUnaryOperator logDensity,
            @Nullable DoubleUnaryOperator slope,
            double lower,
            double upper,
            double[] hints) {
        this.logDensity = logDensity;
        this.slope = slope;
        this.lower = lower;
        this.upper = upper;
        this.hints = hints;
    }

    /** A target on the whole line. The log density is -Inf wherever the density is zero. */
    public static Target of(DoubleUnaryOperator logDensity) {
        return new Target(logDensity, null, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, NO_HINTS);
    }

    /** Adds the derivative of the log density. Where it is NaN or infinite, chords stand in for the tangent. */
    public Target withSlope(DoubleUnaryOperator slope) {
        return new Target(logDensity, slope, lower, upper, hints);
    }

    /**
     * Restricts the target to an interval, outside which it is never evaluated. Either bound may be infinite.
     *
     * @throws RefusalException unless lower is below upper
     */
    public Target on(double lower, double upper) {
        if (!(lower < upper)) {
            throw RefusalException.emptySupport(lower, upper);
        }
        return new Target(logDensity, slope, lower, upper, hints);
    }

    /**
     * Names places where the start-up search should look for mass and for faults, such as the constants in a formula.
     * They do not become points of the hull, and those outside the support are ignored.
     */
    public Target withHints(double... hints) {
        return new Target(logDensity, slope, lower, upper, hints.clone());
    }

    public double logDensity(double x) {
        return logDensity.applyAsDouble(x);
    }

    public double lower() {
        return lower;
    }

    public double upper() {
        return upper;
    }

    boolean hasSlope() {
        return slope != null;
    }

    /** The slope, or NaN where there is no finite one. */
    double slope(double x) {
        double value = slope == null ? Double.NaN : slope.applyAsDouble(x);
        return Double.isFinite(value) ? value : Double.NaN;
    }

    double[] hints() {
        return hints;
    }

    /** The lower bound for side -1, and the upper for side +1. */
    double bound(int side) {
        return side < 0 ? lower : upper;
    }

    boolean surrounds(double x) {
        return lower < x && x < upper;
    }
}

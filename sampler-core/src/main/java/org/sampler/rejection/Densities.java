package org.sampler.rejection;

import static org.sampler.math.Decimals.format;

import java.util.function.DoubleUnaryOperator;
import org.sampler.math.Elementary;
import org.sampler.rejection.RejectionException.Culprit;

/** The target and the proposal density of accept-reject. With {@code log}, the target is a log density. */
record Densities(DoubleUnaryOperator target, boolean log, double lower, double upper, DoubleUnaryOperator proposal) {
    boolean supports(double x) {
        return x >= lower && x <= upper;
    }

    /** The target at a proposed x, divided by {@code exp(shift)} if it is a log density. */
    double targetAt(double x, double shift) {
        if (!supports(x)) {
            if (Double.isNaN(x)) {
                throw new RejectionException(Culprit.PROPOSAL, "the proposal is NaN; make it give a number every time");
            }
            return 0;
        }
        double value = target.applyAsDouble(x);
        double density = log ? Elementary.exp(value - shift) : value;
        if (!(density >= 0)) {
            throw new RejectionException(
                    Culprit.TARGET,
                    "the " + (log ? "log density" : "density") + " is " + format(value) + " at the proposal x = "
                            + format(x) + "; correct it, or set lower and upper to leave that x out");
        }
        return density;
    }

    /** The proposal density at a proposed x that the target could accept. */
    double proposalAt(double x) {
        double density = proposal.applyAsDouble(x);
        if (!(density > 0)) {
            throw new RejectionException(
                    Culprit.PROPOSAL_DENSITY,
                    "the proposal density is " + format(density) + " at x = " + format(x)
                            + ", which was proposed; it must be the density of the proposal");
        }
        return density;
    }

    /** Both densities anywhere. A formula need not make sense where nothing is proposed, so failures count as zero. */
    Point probe(double x) {
        double value = supports(x) ? orNaN(target, x) : Double.NaN;
        double logTarget = log ? value : value >= Double.MIN_NORMAL ? Elementary.log(value) : Double.NaN;
        return new Point(x, orZero(logTarget), orZero(Elementary.log(orNaN(proposal, x))));
    }

    static double orNaN(DoubleUnaryOperator function, double x) {
        try {
            return function.applyAsDouble(x);
        } catch (RuntimeException e) {
            return Double.NaN;
        }
    }

    private static double orZero(double logDensity) {
        return Double.isNaN(logDensity) ? Double.NEGATIVE_INFINITY : logDensity;
    }
}

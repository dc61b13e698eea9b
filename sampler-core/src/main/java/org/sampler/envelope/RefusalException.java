package org.sampler.envelope;

import org.sampler.math.Decimals;

/** Says why exact draws cannot be made. The message names the cause, the x that shows it and a remedy. */
public final class RefusalException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final String ACCEPT_REJECT = "use accept-reject, which needs no concavity";

    /** What is wrong. */
    public enum Reason {
        /** The log density bends upwards or has a pole. */
        NOT_LOG_CONCAVE,
        /** The density is zero between two places where it is positive. */
        GAP,
        /** The density has infinite mass. */
        IMPROPER,
        /** The log density is NaN where there may be mass. */
        NOT_A_NUMBER,
        /** The lower bound is not below the upper. */
        EMPTY_SUPPORT,
        /** The log density is infinite wherever it was tried. */
        NO_MASS,
        /** The slope is not the derivative of the log density. */
        WRONG_SLOPE,
        /** Doubles are too coarse for the target's width or for its values. */
        IMPRECISE,
        /** The given points lie outside the support, or make no envelope of finite mass. */
        BAD_POINTS,
        /** Too many proposals in a row were rejected. */
        OUT_OF_PATIENCE
    }

    private final Reason reason;
    private final double x;

    private RefusalException(Reason reason, double x, String cause, String remedy) {
        super(cause + "; " + remedy);
        this.reason = reason;
        this.x = x;
    }

    public Reason reason() {
        return reason;
    }

    /** The place that shows the fault. */
    public double x() {
        return x;
    }

    static RefusalException dip(double x, double depth, double from, double to) {
        return notLogConcave(
                x,
                Decimals.format(depth, 3) + " below the chord from " + Decimals.format(x - from, 3) + " before it to "
                        + Decimals.format(to - x, 3) + " after it");
    }

    static RefusalException escape(double x, double excess, boolean above) {
        return notLogConcave(x, Decimals.format(excess, 3) + (above ? " above the hull" : " below the squeeze"));
    }

    private static RefusalException notLogConcave(double x, String where) {
        return new RefusalException(
                Reason.NOT_LOG_CONCAVE,
                x,
                "the target is not log-concave: at x = " + text(x) + " its log density lies " + where,
                ACCEPT_REJECT + ", or set lower and upper to a range where it is log-concave");
    }

    static RefusalException infinite(double x) {
        return new RefusalException(
                Reason.NOT_LOG_CONCAVE,
                x,
                "the target is not log-concave, or it overflows: its log density is Inf at x = " + text(x),
                "transform x to remove a pole, or compute on the log scale throughout to avoid overflow");
    }

    static RefusalException gap(double x) {
        return new RefusalException(
                Reason.GAP,
                x,
                "the target is not log-concave: its support has a gap at x = " + text(x)
                        + ", where the density is zero with mass on both sides",
                ACCEPT_REJECT + ", or set lower and upper to one side of the gap");
    }

    static RefusalException improper(double x, int side) {
        return new RefusalException(
                Reason.IMPROPER,
                x,
                "the target is improper: its density has not begun to fall by x = " + Decimals.format(x, 3)
                        + ", so its mass is infinite",
                "check the formula, or give a finite " + (side < 0 ? "lower" : "upper") + " bound");
    }

    static RefusalException levelsOff(double x, int side) {
        return new RefusalException(
                Reason.IMPROPER,
                x,
                "the target is improper: its density levels off instead of falling, and ends at x = " + text(x)
                        + " as if by overflow",
                "check the formula, or give " + (side < 0 ? "lower" : "upper") + " if the support does end there");
    }

    static RefusalException notANumber(double x) {
        return new RefusalException(
                Reason.NOT_A_NUMBER,
                x,
                "the log density is NaN inside the support, at x = " + text(x),
                "set lower and upper to where it is defined, or make the density zero (log density -Inf) there");
    }

    static RefusalException emptySupport(double lower, double upper) {
        return new RefusalException(
                Reason.EMPTY_SUPPORT,
                lower,
                "empty support: no x lies between lower = " + Decimals.exact(lower) + " and upper = "
                        + Decimals.exact(upper),
                "make lower less than upper");
    }

    static RefusalException nowhereFinite(double x, double value, Target target) {
        String tried = " it was tried between " + text(target.lower()) + " and " + text(target.upper());
        return new RefusalException(
                Double.isNaN(value) ? Reason.NOT_A_NUMBER : Reason.NO_MASS,
                x,
                value < 0
                        ? "the log density is -Inf everywhere" + tried + ", as at x = " + text(x)
                        : "the log density is " + text(value) + " at x = " + text(x) + ", and finite nowhere" + tried,
                "check the formula and the bounds, give a point where the density is positive,"
                        + " or compute on the log scale throughout if the density underflows or overflows");
    }

    static RefusalException wrongSlope(double x, double given, double measured) {
        return new RefusalException(
                Reason.WRONG_SLOPE,
                x,
                "the derivative is wrong: at x = " + text(x) + " it is " + Decimals.format(given)
                        + ", but the log density has slope about " + Decimals.format(measured),
                "correct it, or use chords, which need no derivative");
    }

    static RefusalException tooNarrow(double x) {
        return new RefusalException(
                Reason.IMPRECISE,
                x,
                "the target is too narrow for double precision: its mass lies on a few numbers at x = " + text(x),
                "sample the distance from that point instead");
    }

    static RefusalException tooWide(double x) {
        return new RefusalException(
                Reason.IMPRECISE,
                x,
                "the target is improper, or too wide for double precision: it has mass as far out as x = "
                        + Decimals.format(x, 3),
                "check the formula, or rescale x");
    }

    static RefusalException underflows(double x) {
        return new RefusalException(
                Reason.IMPRECISE,
                x,
                "the density underflows: even at its peak, x = " + text(x) + ", it has only a few digits",
                "give the log density, computed on the log scale throughout");
    }

    static RefusalException tooRough(double x, double error) {
        return new RefusalException(
                Reason.IMPRECISE,
                x,
                "the target is not log-concave as computed: near x = " + text(x)
                        + " its log density is uncertain by about " + Decimals.format(error, 2),
                "if that is rounding, drop large constants and centre x; if not, " + ACCEPT_REJECT);
    }

    static RefusalException pointOutside(double x, Target target) {
        return new RefusalException(
                Reason.BAD_POINTS,
                x,
                "the point x = " + text(x) + " is not a finite number between lower = " + text(target.lower())
                        + " and upper = " + text(target.upper()),
                "remove it, or widen the support");
    }

    static RefusalException tooFewPoints(double mode, int found, int needed) {
        return new RefusalException(
                Reason.BAD_POINTS,
                mode,
                "the envelope needs at least " + needed + (needed == 1 ? " point" : " different points")
                        + " where the density is positive, and has " + found,
                "add points around x = " + text(mode) + ", where the density is high");
    }

    static RefusalException unboundedEnvelope(double left, double mode, double right) {
        return new RefusalException(
                Reason.BAD_POINTS,
                mode,
                "the envelope is improper: these points do not bound the density by a finite mass",
                "add points on both sides of the peak, such as x = " + text(left) + ", " + text(mode) + " and "
                        + text(right) + ", or give finite lower and upper bounds");
    }

    static RefusalException outOfPatience(long patience, Hull hull) {
        double x = hull.quantile(0.5);
        return new RefusalException(
                Reason.OUT_OF_PATIENCE,
                x,
                patience + " proposals in a row were rejected: the envelope is too loose around x = " + text(x),
                "add points there, let the hull adapt with ars, or raise patience");
    }

    /** Enough digits to tell places apart in a narrow target far from zero. */
    private static String text(double x) {
        return Decimals.format(x, 10);
    }
}

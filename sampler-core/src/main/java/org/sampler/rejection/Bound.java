package org.sampler.rejection;

import static org.sampler.math.Decimals.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.OptionalDouble;
import org.sampler.distribution.Sampler;
import org.sampler.math.Elementary;
import org.sampler.rejection.RejectionException.Culprit;

/**
 * The constant of accept-reject, as {@code factor * exp(shift)}, since that of a log density may not fit in a double.
 *
 * @param found whether it was searched for rather than given
 */
record Bound(double factor, double shift, boolean found, boolean discrete) {
    /** Lets a tight bound be typed to R's seven digits. The bias that this admits would take 1e12 draws to see. */
    static final double SLACK = 1 + 1e-6;

    private static final double LOG_LARGEST = 600;

    /** Rounding in a formula can exceed a true bound on slivers that hold up to this share of the target. */
    private static final double SLIVERS = 1e-10;

    static Bound trusted(double bound) {
        return new Bound(bound, 0, false, false);
    }

    /** Finds the bound, or tests the given one, and refuses a proposal that would bias the sample. */
    static Bound survey(Densities densities, Sampler proposal, OptionalDouble given, double[] landmarks) {
        Proposals proposals = new Proposals(proposal);
        for (double x : proposals.sorted()) {
            if (densities.targetAt(x, 0) > 0) {
                densities.proposalAt(x);
            }
        }
        Survey survey = new Survey(densities, proposals, landmarks);
        requireMass(survey, densities);
        requireSameKind(survey, densities, proposals);
        Supremum supremum = Supremum.of(survey, densities, proposals);
        Coverage coverage = new Coverage(survey, proposals);
        if (!supremum.atHorizon()) {
            coverage.requirePositiveDensity();
        }
        if (given.isEmpty() || isExceeded(given.getAsDouble(), survey)) {
            if (supremum.logBound() == Double.POSITIVE_INFINITY) {
                throw unbounded(supremum, proposals);
            }
            if (given.isPresent()) {
                throw trusted(given.getAsDouble()).exceeded(supremum.at().x(), supremum.logBound());
            }
        }
        coverage.requirePositiveDensity();
        coverage.requireProposalsToFollowIt();
        boolean discrete = proposals.lattice() != Proposals.Lattice.REAL;
        if (given.isPresent()) {
            return new Bound(given.getAsDouble(), 0, false, discrete);
        }
        return densities.log() && Math.abs(supremum.logBound()) > LOG_LARGEST
                ? new Bound(1, supremum.logBound(), true, discrete)
                : new Bound(supremum.bound(densities), 0, true, discrete);
    }

    RejectionException exceeded(double x, double logRatio) {
        double logNeeded = logRatio + shift;
        String needed = Math.abs(logNeeded) < LOG_LARGEST
                ? format(roundUp(Elementary.exp(logNeeded)))
                : "exp(" + format(logNeeded) + ")";
        String remedy = found
                ? "the search for a bound missed this narrow peak, so set the bound yourself"
                : "raise the bound, or leave it out to have it found";
        return new RejectionException(
                Culprit.BOUND,
                "the target exceeds the bound " + (shift == 0 ? format(factor) : "exp(" + format(shift) + ")")
                        + " times the proposal density at x = " + format(x) + ", which needs a bound of at least "
                        + needed + "; " + remedy);
    }

    private static double roundUp(double bound) {
        return new BigDecimal(bound * (1 - 1e-12))
                .round(new MathContext(7, RoundingMode.CEILING))
                .doubleValue();
    }

    private static boolean isExceeded(double bound, Survey survey) {
        double logBound = Elementary.log(bound * SLACK);
        double share = 0;
        for (int i = 0; i < survey.points().size(); i++) {
            share += survey.points().get(i).logRatio() > logBound ? survey.share(i) : 0;
        }
        return share > SLIVERS;
    }

    private static void requireMass(Survey survey, Densities densities) {
        for (int i = 0; i < survey.points().size(); i++) {
            if (survey.share(i) > 0) {
                return;
            }
        }
        throw new RejectionException(
                Culprit.TARGET,
                "the target is 0 wherever it was tried between " + format(densities.lower()) + " and "
                        + format(densities.upper()) + "; check it, and give a discrete target a discrete proposal"
                        + (densities.log() ? "" : ", or give its log density if it underflows"));
    }

    /** As in R, a discrete density is positive within about 1e-7 of each whole number, where proposals all but never fall. */
    private static void requireSameKind(Survey survey, Densities densities, Proposals proposals) {
        if (proposals.lattice() == Proposals.Lattice.REAL
                && survey.points().stream().allMatch(point -> !point.hasMass() || isNearlyWhole(point.x()))
                && Arrays.stream(proposals.sorted())
                        .noneMatch(x -> densities.probe(x).hasMass())) {
            throw new RejectionException(
                    Culprit.TARGET,
                    "the target is positive only at whole numbers, but the proposal is continuous; give a discrete"
                            + " target a discrete proposal");
        }
    }

    private static boolean isNearlyWhole(double x) {
        return Math.abs(x - Math.rint(x)) <= 2e-7 * Math.max(1, Math.abs(x));
    }

    private static RejectionException unbounded(Supremum supremum, Proposals proposals) {
        double x = supremum.at().x();
        String where = supremum.atHorizon() && Math.abs(x) > Math.max(1, Math.abs(proposals.median()))
                ? "in the " + (x > 0 ? "upper" : "lower") + " tail (x = " + format(x, 4) + ")"
                : "near x = " + Coverage.describe(x);
        return new RejectionException(
                Culprit.PROPOSAL,
                "no bound exists: the target over the proposal density is unbounded " + where
                        + "; choose a proposal with more weight there, or set lower and upper to leave that part out");
    }
}

package org.sampler.rejection;

import static org.sampler.math.Decimals.format;

import java.util.List;
import org.sampler.math.Elementary;
import org.sampler.rejection.Proposals.Lattice;
import org.sampler.rejection.RejectionException.Culprit;

/**
 * Checks that proposals reach all of the target, and follow the density claimed for them. That density need not be
 * normalised. A correct proposal fails either statistical test with probability below 1e-9.
 */
final class Coverage {
    private static final int FEWEST_TO_JUDGE = 200;
    private static final double LOG_FALSE_ALARM = -25;
    private static final double INTEGRATION_ERROR = 0.01;
    private static final int EXPECTED_IN_RETEST = 120;
    private static final int FEWEST_IN_RETEST = 40;

    private final Survey survey;
    private final Proposals proposals;
    private final List<Point> points;
    private final int[] hits;

    Coverage(Survey survey, Proposals proposals) {
        this.survey = survey;
        this.proposals = proposals;
        this.points = survey.points();
        this.hits = new int[points.size()];
        int index = 0;
        for (double x : proposals.sorted()) {
            while (Double.isFinite(x) && points.get(index).x() < x) {
                index++;
            }
            hits[index] += Double.isFinite(x) ? 1 : 0;
        }
    }

    /** Refuses a stretch of the target on which the proposal density is zero. */
    void requirePositiveDensity() {
        for (int from = 0, to; from < points.size(); from = to + 1) {
            to = from;
            while (to < points.size() && !points.get(to).isProposable()) {
                to++;
            }
            if (hasMass(from, to)) {
                throw unreachable(from, to, Culprit.PROPOSAL_DENSITY, "the proposal density is 0");
            }
        }
    }

    /** Refuses proposals that leave out a stretch of the target, or that follow another density. */
    void requireProposalsToFollowIt() {
        if (!proposals.hasDensity()) {
            return;
        }
        int onTarget = 0;
        for (int i = 0; i < hits.length; i++) {
            onTarget += points.get(i).hasMass() ? hits[i] : 0;
        }
        // The proposal density only has to be right where the target has mass.
        boolean enough = onTarget >= FEWEST_TO_JUDGE;
        double[] claimed = claimedCumulative(enough);
        int count = enough ? onTarget : proposals.sorted().length;
        requireNoGap(count / claimed[claimed.length - 1]);
        if (enough) {
            requireSameShape(claimed, count);
        }
    }

    /** The integral of the proposal density up to each point, within the range of the proposals. */
    private double[] claimedCumulative(boolean onTargetOnly) {
        double[] drawn = proposals.sorted();
        double[] cumulative = new double[points.size()];
        double total = 0;
        for (int i = 1; i < cumulative.length; i++) {
            Point left = points.get(i - 1);
            Point right = points.get(i);
            if (right.x() >= drawn[0] && right.x() <= drawn[drawn.length - 1] && (right.hasMass() || !onTargetOnly)) {
                boolean between = left.x() >= drawn[0] && (left.hasMass() || !onTargetOnly);
                total += claimed(left, right, between ? (left.logProposal() + right.logProposal()) / 2 : Double.NaN);
            }
            cumulative[i] = total;
        }
        return cumulative;
    }

    /** The claimed mass in (left, right], given the log density between them, or NaN to leave that part out. */
    private double claimed(Point left, Point right, double logBetween) {
        double width = right.x() - left.x();
        double between = logBetween < Double.POSITIVE_INFINITY ? Elementary.exp(logBetween) : 0;
        return proposals.lattice() == Lattice.WHOLE
                ? (width - 1) * between + Elementary.exp(right.logProposal())
                : width * between;
    }

    private void requireNoGap(double hitsPerMass) {
        int drawn = proposals.sorted().length;
        for (int from = 0, to; from < points.size(); from = to + 1) {
            double expected = 0;
            for (to = from; to < points.size() && hits[to] == 0; to++) {
                if (to > 0 && points.get(to).hasMass()) {
                    Point left = points.get(to - 1);
                    Point right = points.get(to);
                    double least = left.hasMass() ? Math.min(left.logProposal(), right.logProposal()) : Double.NaN;
                    expected += hitsPerMass * claimed(left, right, least);
                }
            }
            // Among thousands of inner gaps, some are wide by chance; a second look costs up to 30 times the first.
            boolean suspect = expected > (from == 0 || to == points.size() ? 4 : 12);
            if (suspect && hitsPerMass < Double.POSITIVE_INFINITY && hasMass(from, to)) {
                double left = from == 0
                        ? Double.NEGATIVE_INFINITY
                        : points.get(from - 1).x();
                double right = to == points.size()
                        ? Double.POSITIVE_INFINITY
                        : points.get(to).x();
                long further = (long) (EXPECTED_IN_RETEST / expected * drawn);
                if (proposals.countBetween(left, right, further) < FEWEST_IN_RETEST) {
                    throw unreachable(from, to, Culprit.PROPOSAL, "proposals do not fall as their density says");
                }
            }
        }
    }

    /** A Kolmogorov-Smirnov test, with the Dvoretzky-Kiefer-Wolfowitz bound. */
    private void requireSameShape(double[] claimed, int count) {
        double widest = Math.sqrt(-LOG_FALSE_ALARM / (2 * count)) + INTEGRATION_ERROR;
        String evidence = "";
        int below = 0;
        for (int i = 0; i < claimed.length; i++) {
            below += points.get(i).hasMass() ? hits[i] : 0;
            double observed = (double) below / count;
            double expected = claimed[i] / claimed[claimed.length - 1];
            if (Math.abs(observed - expected) > widest) {
                widest = Math.abs(observed - expected);
                evidence = Math.round(100 * observed) + "% of the proposals on the target are at most "
                        + format(points.get(i).x(), 3) + ", where the density gives " + Math.round(100 * expected)
                        + "%";
            }
        }
        if (!evidence.isEmpty()) {
            throw new RejectionException(
                    Culprit.PROPOSAL_DENSITY,
                    "the proposal density is not the density of the proposal, so the sample would be biased: "
                            + evidence + "; give both the same distribution and parameters");
        }
    }

    private boolean hasMass(int from, int to) {
        return share(from, to) > Survey.NEGLIGIBLE;
    }

    private double share(int from, int to) {
        double share = 0;
        for (int i = from; i < to; i++) {
            share += survey.share(i);
        }
        return share;
    }

    private RejectionException unreachable(int from, int to, Culprit culprit, String cause) {
        while (!points.get(from).hasMass()) {
            from++;
        }
        while (!points.get(to - 1).hasMass()) {
            to--;
        }
        String first = describe(points.get(from).x());
        String last = describe(points.get(to - 1).x());
        return new RejectionException(
                culprit,
                "the proposal cannot reach part of the target: " + cause
                        + (first.equals(last) ? " at x = " + first : " from x = " + first + " to " + last)
                        + ", where the target is positive; widen the proposal, or set lower and upper to leave that"
                        + " part out");
    }

    /** Four digits, without the grid's stand-ins for zero and infinity. */
    static String describe(double x) {
        return format(Math.abs(x) > 1e90 ? x * Double.POSITIVE_INFINITY : Math.abs(x) < 1e-90 ? 0 : x, 4);
    }
}

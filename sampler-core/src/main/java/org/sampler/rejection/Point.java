package org.sampler.rejection;

/** The logs of the target and of the proposal density at one x. */
record Point(double x, double logTarget, double logProposal) implements Comparable<Point> {
    /** Below this, a density has lost digits to underflow. */
    static final double LOG_UNDERFLOW = -670;

    boolean hasMass() {
        return logTarget > Double.NEGATIVE_INFINITY;
    }

    boolean isProposable() {
        return logProposal > Double.NEGATIVE_INFINITY;
    }

    /** The log of the bound that this x needs; -Inf where that cannot be computed. */
    double logRatio() {
        return logProposal > LOG_UNDERFLOW && logProposal < Double.POSITIVE_INFINITY
                ? logTarget - logProposal
                : Double.NEGATIVE_INFINITY;
    }

    @Override
    public int compareTo(Point other) {
        return Double.compare(x, other.x);
    }
}

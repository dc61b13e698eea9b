package org.sampler.envelope;

import org.sampler.math.Elementary;

/**
 * Finds a first x where the density is positive. A value of -Inf does not say which way to go, so this is a blind
 * search, from coarse to fine: round numbers of every size, the same distances from each bound, and even divisions.
 */
final class Foothold {
    /** For numbers of 1 to 5 significant digits, the least and greatest power of ten tried. */
    private static final int[][] DECADES = {{-300, 300}, {-100, 100}, {-10, 12}, {-3, 9}, {3, 6}};

    /** Later tries are so far out that a NaN may be mere overflow. */
    private static final int EARLY_TRIES = 32;

    private final Probes probes;
    private final Target target;

    /** The x that a refusal shows, and the value there: the first tried, unless a NaN soon after says more. */
    private double witness = Double.NaN;

    private double witnessValue = Double.NEGATIVE_INFINITY;
    private int tries;

    private Foothold(Probes probes) {
        this.probes = probes;
        target = probes.meter.target;
    }

    /** Leaves at least one finite value among the probes, or refuses. */
    static void find(Probes probes) {
        new Foothold(probes).search();
    }

    private void search() {
        boolean found = holds(centre());
        for (double hint : target.hints()) {
            found |= holds(hint);
        }
        found |= probes.size() > 0;
        for (int digits = 1; digits <= DECADES.length && !found; digits++) {
            found = triesDivisions(digits) || triesRoundNumbers(digits);
        }
        if (found) {
            return;
        }
        if (Double.isNaN(witness)) {
            throw RefusalException.emptySupport(target.lower(), target.upper());
        }
        throw RefusalException.nowhereFinite(witness, witnessValue, target);
    }

    private double centre() {
        double lower = target.lower();
        double upper = target.upper();
        if (target.surrounds(0)) {
            return 0;
        }
        double step = Math.max(1, 0x1p-20 * Math.min(Math.abs(lower), Math.abs(upper)));
        return upper - lower < 0x1p20 * step ? lower / 2 + upper / 2 : lower >= 0 ? lower + step : upper - step;
    }

    private boolean triesDivisions(int round) {
        double range = target.upper() - target.lower();
        int parts = 1 << (3 * round + 2);
        for (int i = 1; i < parts && Double.isFinite(range); i++) {
            if (holds(target.lower() + range / parts * i)) {
                return true;
            }
        }
        return false;
    }

    private boolean triesRoundNumbers(int digits) {
        int[] decades = DECADES[digits - 1];
        for (int turn = 0; turn <= 2 * decades[1]; turn++) {
            int decade = turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2;
            if (decade >= decades[0] && triesDecade(digits, decade)) {
                return true;
            }
        }
        return false;
    }

    private boolean triesDecade(int digits, int decade) {
        int first = (int) Math.round(Elementary.pow(10, digits - 1));
        double unit = Elementary.pow(10, decade - digits + 1);
        for (int multiple = first; multiple < 10 * first; multiple++) {
            double size = multiple * unit;
            if (multiple % 10 != 0 && (holds(size) || holds(-size) || (digits <= 3 && holdsNearBound(size)))) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsNearBound(double distance) {
        return holds(target.lower() + distance) || holds(target.upper() - distance);
    }

    private boolean holds(double x) {
        if (!target.surrounds(x)) {
            return false;
        }
        double value = probes.meter.probe(x);
        if (++tries == 1 || (tries <= EARLY_TRIES && Double.isNaN(value) && !Double.isNaN(witnessValue))) {
            witness = x;
            witnessValue = value;
        }
        if (Double.isFinite(value)) {
            probes.add(x, value);
        }
        return Double.isFinite(value);
    }
}

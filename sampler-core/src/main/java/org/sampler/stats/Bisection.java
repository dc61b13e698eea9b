package org.sampler.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.sampler.stats.Kronrod.Piece;

/**
 * Globally adaptive quadrature with extrapolation (de Doncker, 1978; Piessens and others, 1983). It halves the piece
 * with the largest error. Each time that reaches a new depth, the total so far joins a sequence whose limit is
 * estimated, which is what conquers singularities.
 */
final class Bisection {
    private static final String ROUNDING = "rounding errors keep the integral from its tolerance; raise rel.tol";

    private final UnaryOperator<double[]> f;
    private final Kronrod rule;
    private final double relative;
    private final double absolute;
    private final int limit;

    /** In decreasing order of error. */
    private final List<Piece> pieces = new ArrayList<>();

    private double area;
    private double error;
    private int fruitless;
    private int worsened;

    Bisection(UnaryOperator<double[]> f, Kronrod rule, double relative, double absolute, int limit) {
        this.f = f;
        this.rule = rule;
        this.relative = relative;
        this.absolute = absolute;
        this.limit = limit;
    }

    Quadrature integrate(double from, double to) {
        Piece whole = rule.apply(f, from, to);
        add(whole);
        if (error == 0 || (error <= tolerance(area) && !whole.unresolved())) {
            return total();
        }
        halve(0);
        Extrapolation sequence = new Extrapolation(whole.value(), area);
        Quadrature best = new Quadrature(area, Double.POSITIVE_INFINITY, 0);
        double narrow = 0.375 * whole.width();
        double goal = tolerance(area);
        int stalled = 0;
        boolean deepened = false;
        while (error > tolerance(area)) {
            deepened |= pieces.get(0).width() <= narrow && !sequence.isExhausted();
            int next = deepened ? worstWide(narrow, goal) : 0;
            if (next < 0) {
                Quadrature estimate = sequence.next(area);
                if (++stalled > 5 && best.error() < 1e-3 * error) {
                    throw new IllegalArgumentException(ROUNDING);
                }
                if (estimate.error() < best.error()) {
                    stalled = 0;
                    best = estimate;
                    goal = tolerance(best.value());
                    if (best.error() <= goal) {
                        return unlessDivergent(best, whole);
                    }
                }
                deepened = false;
                narrow /= 2;
                next = 0;
            }
            halve(next);
        }
        return total();
    }

    private double tolerance(double value) {
        return Math.max(absolute, relative * Math.abs(value));
    }

    /** The wide piece with the largest error, or -1 once the wide pieces together meet the goal. */
    private int worstWide(double narrow, double goal) {
        int worst = -1;
        double wideError = 0;
        for (int i = pieces.size() - 1; i >= 0; i--) {
            if (pieces.get(i).width() > narrow) {
                worst = i;
                wideError += pieces.get(i).error();
            }
        }
        return wideError > goal ? worst : -1;
    }

    private void halve(int index) {
        if (pieces.size() + 1 >= limit) {
            throw new IllegalArgumentException("the integral did not settle in " + limit
                    + " subdivisions; check that it is finite, or raise subdivisions");
        }
        Piece piece = pieces.remove(index);
        double middle = (piece.from() + piece.to()) / 2;
        if (piece.width() <= 200 * Math.ulp(1.0) * Math.abs(middle) + 2000 * Double.MIN_NORMAL) {
            throw new IllegalArgumentException("the function is too wild near one point; split the integral there");
        }
        Piece left = rule.apply(f, piece.from(), middle);
        Piece right = rule.apply(f, middle, piece.to());
        if (!left.unresolved() && !right.unresolved()) {
            double value = left.value() + right.value();
            double remaining = left.error() + right.error();
            boolean unmoved = Math.abs(piece.value() - value) <= 1e-5 * Math.abs(value);
            fruitless += unmoved && remaining >= 0.99 * piece.error() ? 1 : 0;
            worsened += pieces.size() > 8 && remaining > piece.error() ? 1 : 0;
            if (fruitless >= 10 || worsened >= 20) {
                throw new IllegalArgumentException(ROUNDING);
            }
        }
        area -= piece.value();
        error -= piece.error();
        add(left);
        add(right);
    }

    private void add(Piece piece) {
        int index = 0;
        while (index < pieces.size() && pieces.get(index).error() >= piece.error()) {
            index++;
        }
        pieces.add(index, piece);
        area += piece.value();
        error += piece.error();
    }

    private Quadrature total() {
        Sum sum = new Sum();
        for (Piece piece : pieces) {
            sum.add(piece.value());
        }
        return new Quadrature(sum.value(), error, pieces.size());
    }

    /** A divergent sequence extrapolates to a number too, but one far from its terms. */
    private Quadrature unlessDivergent(Quadrature estimate, Piece whole) {
        boolean changesSign = Math.abs(whole.value()) < (1 - 50 * Math.ulp(1.0)) * whole.absolute();
        boolean cancels = changesSign && Math.max(Math.abs(estimate.value()), Math.abs(area)) <= whole.absolute() / 100;
        double ratio = estimate.value() / area;
        if (!cancels && (ratio < 0.01 || ratio > 100 || error > Math.abs(area))) {
            throw new IllegalArgumentException("the integral is probably divergent; check the function and its limits");
        }
        return new Quadrature(estimate.value(), estimate.error(), pieces.size());
    }
}

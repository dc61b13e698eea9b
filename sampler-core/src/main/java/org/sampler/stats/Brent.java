package org.sampler.stats;

import java.util.function.DoubleUnaryOperator;

/**
 * The minimiser and root finder of Brent (1973), <i>Algorithms for Minimization without Derivatives</i>, chapters 5
 * and 4. Notes print where they stop, far short of full precision, so each step must be the book's: Commons Math's
 * variants stop elsewhere.
 */
public final class Brent {
    /** R's default tolerance: the fourth root of the machine's epsilon. */
    public static final double TOLERANCE = 0x1p-13;

    private static final double GOLDEN = (3 - Math.sqrt(5)) / 2;

    private Brent() {}

    private record Point(double x, double y) {}

    /** Where a search for a root stopped, after how many steps, and how far the sign change then was. */
    public record Root(double x, int iterations, double precision) {}

    /** The place of a local minimum between finite bounds. The tolerance must be positive. */
    public static double minimum(DoubleUnaryOperator f, double lower, double upper, double tolerance) {
        double left = lower;
        double right = upper;
        Point best = at(f, left + GOLDEN * (right - left));
        Point second = best;
        Point third = best;
        double step = 0;
        double earlierStep = 0;
        while (true) {
            double middle = (left + right) / 2;
            double least = 0x1p-26 * Math.abs(best.x) + tolerance / 3;
            if (!(Math.abs(best.x - middle) > 2 * least - (right - left) / 2)) {
                return best.x;
            }
            double jump = Math.abs(earlierStep) > least ? toVertex(best, second, third, left, right) : Double.NaN;
            if (Math.abs(jump) < Math.abs(earlierStep) / 2) {
                boolean nearEnd = best.x + jump - left < 2 * least || right - (best.x + jump) < 2 * least;
                earlierStep = step;
                step = !nearEnd ? jump : best.x < middle ? least : -least;
            } else {
                earlierStep = (best.x < middle ? right : left) - best.x;
                step = GOLDEN * earlierStep;
            }
            Point trial = at(f, best.x + (Math.abs(step) >= least ? step : step > 0 ? least : -least));
            boolean better = trial.y <= best.y;
            double worse = better ? best.x : trial.x;
            if ((trial.x < best.x) == better) {
                right = worse;
            } else {
                left = worse;
            }
            if (better) {
                third = second;
                second = best;
                best = trial;
            } else if (trial.y <= second.y || second.x == best.x) {
                third = second;
                second = trial;
            } else if (trial.y <= third.y || third.x == best.x || third.x == second.x) {
                third = trial;
            }
        }
    }

    /** The step from the first point to the vertex of the parabola through all three, or NaN if that is outside. */
    private static double toVertex(Point best, Point second, Point third, double left, double right) {
        double near = (best.x - second.x) * (best.y - third.y);
        double far = (best.x - third.x) * (best.y - second.y);
        double above = Math.signum(near - far) * ((best.x - third.x) * far - (best.x - second.x) * near);
        double below = 2 * Math.abs(far - near);
        // A vertex that was tried has become an end. Comparing before dividing settles that tie as the book does.
        return above > below * (left - best.x) && above < below * (right - best.x) ? above / below : Double.NaN;
    }

    /** A root between two points at which the function's values, given here, differ in sign. */
    public static Root root(
            DoubleUnaryOperator f,
            double lower,
            double upper,
            double atLower,
            double atUpper,
            double tolerance,
            int maxIterations) {
        if (atLower == 0 || atUpper == 0) {
            return new Root(atLower == 0 ? lower : upper, 0, 0);
        }
        Point previous = new Point(lower, atLower);
        Point best = new Point(upper, atUpper);
        Point opposite = previous;
        for (int iteration = 0; iteration <= maxIterations; iteration++) {
            double lastStep = best.x - previous.x;
            if (Math.abs(opposite.y) < Math.abs(best.y)) {
                previous = best;
                best = opposite;
                opposite = previous;
            }
            double least = 2 * Math.ulp(1.0) * Math.abs(best.x) + tolerance / 2;
            double step = (opposite.x - best.x) / 2;
            if (Math.abs(step) <= least || best.y == 0) {
                return new Root(best.x, iteration, Math.abs(opposite.x - best.x));
            }
            if (Math.abs(lastStep) >= least && Math.abs(previous.y) > Math.abs(best.y)) {
                double jump = toAxis(previous, best, opposite);
                double reach = Math.min(1.5 * Math.abs(step) - least / 2, Math.abs(lastStep) / 2);
                step = (jump >= 0) == (step > 0) && Math.abs(jump) < reach ? jump : step;
            }
            previous = best;
            best = at(f, best.x + (Math.abs(step) >= least ? step : step > 0 ? least : -least));
            if (Math.signum(best.y) == Math.signum(opposite.y)) {
                opposite = previous;
            }
        }
        throw new IllegalArgumentException("no root was found in " + maxIterations + " iterations; raise maxiter");
    }

    /** The step from the best point by the secant, or by inverse quadratic interpolation given three points. */
    private static double toAxis(Point previous, Point best, Point opposite) {
        double width = opposite.x - best.x;
        double s = best.y / previous.y;
        if (previous.x == opposite.x) {
            return -(width * s) / (1 - s);
        }
        double q = previous.y / opposite.y;
        double r = best.y / opposite.y;
        return -(s * (width * q * (q - r) - (best.x - previous.x) * (r - 1))) / ((q - 1) * (r - 1) * (s - 1));
    }

    private static Point at(DoubleUnaryOperator f, double x) {
        return new Point(x, f.applyAsDouble(x));
    }
}

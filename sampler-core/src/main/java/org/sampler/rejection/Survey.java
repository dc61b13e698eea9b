package org.sampler.rejection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.sampler.math.Elementary;
import org.sampler.rejection.Proposals.Lattice;

/**
 * Both densities on a grid that is dense where proposals fall, reaches every scale, and closes in on each edge and on
 * the highest peaks.
 */
final class Survey {
    /** A share of the target that no sample could reveal. */
    static final double NEGLIGIBLE = 1e-16;

    private static final int EVEN_POINTS = 1024;
    private static final int EVEN_POINTS_WHEN_LOST = 1 << 19;
    private static final int PEAKS = 24;
    private static final int EDGES = 64;
    private static final int HALVINGS = 100;
    private static final double GOLDEN = 0.3819660112501051;

    private final Densities densities;
    private final Proposals proposals;
    private final boolean continuous;
    private final List<Point> points = new ArrayList<>();
    private final double[] shares;

    /** @param landmarks values of x at which something may happen */
    Survey(Densities densities, Proposals proposals, double[] landmarks) {
        this.densities = densities;
        this.proposals = proposals;
        this.continuous = proposals.lattice() == Lattice.REAL;
        double[] drawn = proposals.sorted();
        if (proposals.lattice() == Lattice.ATOMS) {
            visit(drawn.clone());
        } else {
            visit(grid(drawn, landmarks));
            if (points.stream().noneMatch(Point::hasMass)) {
                visit(even(drawn, EVEN_POINTS_WHEN_LOST));
            }
            closeInOnEdges(Point::hasMass);
            closeInOnEdges(Point::isProposable);
            closeInOnPeaks(Point::logTarget);
            closeInOnPeaks(Point::logRatio);
        }
        this.shares = measure();
    }

    /** In increasing order of x. */
    List<Point> points() {
        return points;
    }

    /** Roughly the share of the target's mass that lies around the point with this index. */
    double share(int index) {
        return shares[index];
    }

    private double[] grid(double[] drawn, double[] landmarks) {
        DoubleStream.Builder grid = DoubleStream.builder();
        for (int i = 0; i < drawn.length; i++) {
            grid.add(drawn[i]).add(drawn[i] / 2 + drawn[Math.max(i - 1, 0)] / 2);
            if (!continuous) {
                grid.add(drawn[i] - 1).add(drawn[i] + 1);
            }
        }
        for (double centre : new double[] {0, proposals.median(), densities.lower(), densities.upper()}) {
            grid.add(centre);
            for (double step = 0x1p-1000; step < 0x1p1000; step *= rung(step)) {
                grid.add(centre - step).add(centre + step);
            }
        }
        for (double landmark : landmarks) {
            grid.add(landmark);
        }
        for (double x : even(drawn, EVEN_POINTS)) {
            grid.add(x);
        }
        return grid.build().toArray();
    }

    /** Fine steps over everyday scales, coarse ones out to the ends of floating point. */
    private static double rung(double step) {
        return step > 0x1p-6 && step < 0x1p24 ? 1.05 : step > 0x1p-60 && step < 0x1p60 ? 2 : 1024;
    }

    private double[] even(double[] drawn, int count) {
        double from = Double.isFinite(densities.lower()) ? densities.lower() : drawn[0];
        double to = Double.isFinite(densities.upper()) ? densities.upper() : drawn[drawn.length - 1];
        double[] even = new double[count];
        for (int i = 0; i < count; i++) {
            even[i] = from + (to - from) * i / count;
        }
        return even;
    }

    private void visit(double[] xs) {
        for (int i = 0; i < xs.length; i++) {
            xs[i] = snap(xs[i]);
        }
        Arrays.sort(xs);
        for (int i = 0; i < xs.length; i++) {
            if (Double.isFinite(xs[i]) && (i == 0 || xs[i] > xs[i - 1])) {
                points.add(densities.probe(xs[i]));
            }
        }
        tidy();
    }

    private double snap(double x) {
        return (proposals.lattice() == Lattice.WHOLE ? Math.rint(x) : x) + 0.0;
    }

    private Point visit(double x) {
        Point point = densities.probe(x);
        points.add(point);
        return point;
    }

    private void tidy() {
        Collections.sort(points);
        int size = 0;
        for (int i = 0; i < points.size(); i++) {
            if (size == 0 || points.get(i).x() > points.get(size - 1).x()) {
                points.set(size++, points.get(i));
            }
        }
        points.subList(size, points.size()).clear();
    }

    private void closeInOnEdges(Predicate<Point> inside) {
        int size = points.size();
        for (int i = 1, edges = 0; i < size && edges < EDGES; i++) {
            if (inside.test(points.get(i - 1)) != inside.test(points.get(i))) {
                bisect(points.get(i - 1), points.get(i), inside);
                edges++;
            }
        }
        tidy();
    }

    private void bisect(Point left, Point right, Predicate<Point> inside) {
        for (int i = 0; i < HALVINGS; i++) {
            double x = snap(left.x() / 2 + right.x() / 2);
            if (x <= left.x() || x >= right.x()) {
                return;
            }
            Point middle = visit(x);
            if (inside.test(middle) == inside.test(left)) {
                left = middle;
            } else {
                right = middle;
            }
        }
    }

    private record Peak(Point left, Point top, Point right, double promise) {}

    private void closeInOnPeaks(ToDoubleFunction<Point> height) {
        List<Peak> peaks = new ArrayList<>();
        for (int i = 1; i + 1 < points.size(); i++) {
            double left = height.applyAsDouble(points.get(i - 1));
            double top = height.applyAsDouble(points.get(i));
            double right = height.applyAsDouble(points.get(i + 1));
            if (top > left && top >= right) {
                // A steep peak may hide much more than it shows; a ripple of rounding hides nothing.
                double promise = top + 4 * (top - Math.min(left, right));
                peaks.add(new Peak(points.get(i - 1), points.get(i), points.get(i + 1), promise));
            }
        }
        peaks.sort(Comparator.comparingDouble(peak -> -height.applyAsDouble(peak.top())));
        for (int i = 0; i < Math.min(2 * PEAKS, peaks.size()); i++) {
            if (i == PEAKS) {
                peaks.subList(i, peaks.size()).sort(Comparator.comparingDouble(peak -> -peak.promise()));
            }
            climb(peaks.get(i), height);
        }
        tidy();
    }

    /** Golden-section search down to neighbouring values. It only compares, so jumps and infinities do no harm. */
    private void climb(Peak peak, ToDoubleFunction<Point> height) {
        double left = peak.left().x();
        double right = peak.right().x();
        Point top = peak.top();
        for (int i = 0; i < HALVINGS; i++) {
            boolean rightward = right - top.x() > top.x() - left;
            double x = snap(top.x() + GOLDEN * ((rightward ? right : left) - top.x()));
            if (x <= left || x >= right || x == top.x()) {
                return;
            }
            Point next = visit(x);
            boolean higher = height.applyAsDouble(next) > height.applyAsDouble(top);
            double limit = higher ? top.x() : x;
            if (higher == rightward) {
                left = limit;
            } else {
                right = limit;
            }
            top = higher ? next : top;
        }
    }

    private double[] measure() {
        double[] masses = new double[points.size()];
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < masses.length; i++) {
            double logTarget = points.get(i).logTarget();
            double logMass = logTarget + Elementary.log(widthAround(i));
            masses[i] = logMass < Double.POSITIVE_INFINITY ? logMass : Double.NEGATIVE_INFINITY;
            largest = Math.max(largest, masses[i]);
        }
        double total = 0;
        for (int i = 0; i < masses.length; i++) {
            masses[i] = masses[i] > Double.NEGATIVE_INFINITY ? Elementary.exp(masses[i] - largest) : 0;
            total += masses[i];
        }
        for (int i = 0; i < masses.length && total > 0; i++) {
            masses[i] /= total;
        }
        return masses;
    }

    /** The distance to the nearer neighbour, so that a lone value, such as one at the very edge, weighs nothing. */
    private double widthAround(int i) {
        if (proposals.lattice() == Lattice.ATOMS) {
            return 1;
        }
        if (i == 0 || i + 1 == points.size()) {
            return 0;
        }
        double x = points.get(i).x();
        boolean lone = !points.get(i - 1).hasMass() && !points.get(i + 1).hasMass();
        return continuous && lone
                ? 0
                : Math.min(x - points.get(i - 1).x(), points.get(i + 1).x() - x);
    }
}

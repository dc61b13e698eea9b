package org.sampler.stats;

import java.util.function.UnaryOperator;

/** A Gauss-Kronrod rule: a Gauss rule, and more nodes between its own that give a better value to compare it with. */
final class Kronrod {
    // Each row is a node with its Kronrod and Gauss weights. The rules are symmetric about 0.
    // The order is that in which R offers the nodes, which shows if the function draws.
    static final Kronrod POINTS_15 = new Kronrod(new double[][] {
        {0, 0.20948214108472782, 0.4179591836734694},
        {0.9914553711208126, 0.022935322010529224, 0},
        {0.9491079123427585, 0.06309209262997856, 0.1294849661688697},
        {0.8648644233597691, 0.10479001032225019, 0},
        {0.7415311855993945, 0.14065325971552592, 0.27970539148927664},
        {0.5860872354676911, 0.1690047266392679, 0},
        {0.4058451513773972, 0.19035057806478542, 0.3818300505051189},
        {0.20778495500789848, 0.20443294007529889, 0}
    });
    static final Kronrod POINTS_21 = new Kronrod(new double[][] {
        {0, 0.1494455540029169, 0},
        {0.9739065285171717, 0.032558162307964725, 0.06667134430868814},
        {0.8650633666889845, 0.07503967481091996, 0.1494513491505806},
        {0.6794095682990244, 0.10938715880229764, 0.21908636251598204},
        {0.4333953941292472, 0.13470921731147334, 0.26926671930999635},
        {0.14887433898163122, 0.14773910490133849, 0.29552422471475287},
        {0.9956571630258081, 0.011694638867371874, 0},
        {0.9301574913557082, 0.054755896574351995, 0},
        {0.7808177265864169, 0.0931254545836976, 0},
        {0.5627571346686047, 0.12349197626206584, 0},
        {0.2943928627014602, 0.14277593857706009, 0}
    });

    private final double[][] half;

    private Kronrod(double[][] half) {
        this.half = half;
    }

    /**
     * The integral over one interval.
     *
     * @param absolute the integral of the function's absolute value
     * @param unresolved whether the error is as large as the function's whole variation
     */
    record Piece(double from, double to, double value, double error, double absolute, boolean unresolved) {
        double width() {
            return Math.abs(to - from);
        }
    }

    Piece apply(UnaryOperator<double[]> f, double from, double to) {
        double radius = (to - from) / 2;
        double[] x = new double[2 * half.length - 1];
        for (int i = 0; i < x.length; i++) {
            x[i] = (from + to) / 2 + (i % 2 == 0 ? radius : -radius) * row(i)[0];
        }
        double[] y = f.apply(x);
        double kronrod = 0;
        double gauss = 0;
        double absolute = 0;
        for (int i = 0; i < x.length; i++) {
            if (!Double.isFinite(y[i])) {
                throw new IllegalArgumentException("the function is not finite everywhere between the limits");
            }
            kronrod += row(i)[1] * y[i];
            gauss += row(i)[2] * y[i];
            absolute += row(i)[1] * Math.abs(y[i] * radius);
        }
        double variation = 0;
        for (int i = 0; i < x.length; i++) {
            variation += row(i)[1] * Math.abs((y[i] - kronrod / 2) * radius);
        }
        double error = Math.abs((kronrod - gauss) * radius);
        if (variation != 0) {
            double ratio = 200 * error / variation;
            error = variation * Math.min(1, ratio * Math.sqrt(ratio));
        }
        error = Math.max(error, 50 * Math.ulp(1.0) * absolute);
        return new Piece(from, to, kronrod * radius, error, absolute, error == variation);
    }

    private double[] row(int node) {
        return half[(node + 1) / 2];
    }
}

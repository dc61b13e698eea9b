package org.sampler.math;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.expm1;
import static org.sampler.math.Elementary.log;
import static org.sampler.math.Elementary.log1p;

/** The distribution function of the standard normal and its inverse, accurate however far out. */
public final class StandardNormal {
    public static final double LOG_SQRT_2_PI = 0.9189385332046728;

    /** Chebyshev interpolant of {@code (z + 1) exp(z^2 / 2) P(Z > z)}, in powers of {@code (z - 4) / (z + 4)}. */
    private static final double[] SCALED_TAIL = {
        0.47205320650984467,
        -0.09670347732652576,
        0.013999634724424297,
        0.02860036405354529,
        -0.032197837428020314,
        0.0179360974798602,
        -0.0050023785925431535,
        -0.000285623100972965,
        0.0006948971222098154,
        -9.443022614940561e-05,
        -8.785330565515009e-05,
        2.1249886647480916e-05,
        1.3627401398306619e-05,
        -3.4315625205131384e-06,
        -2.6144245900988885e-06,
        4.027880824732389e-07,
        5.5485674982221e-07,
        4.540567959955349e-09,
        -1.1449213053567352e-07,
        -2.3607996658197752e-08,
        2.0273262249714193e-08,
        9.042124482739375e-09,
        -2.6239514307695755e-09,
        -1.9734766964503904e-09,
        1.7971784410242644e-10,
        2.0753045005575383e-10
    };

    // The rational functions of algorithm AS 241 (Wichura, 1988), to the nearest double.
    private static final double[] CENTRE_NUMERATOR = {
        3.3871328727963665,
        133.14166789178438,
        1971.5909503065513,
        13731.69376550946,
        45921.95393154987,
        67265.7709270087,
        33430.57558358813,
        2509.0809287301227
    };
    private static final double[] CENTRE_DENOMINATOR = {
        1.0,
        42.31333070160091,
        687.1870074920579,
        5394.196021424751,
        21213.794301586597,
        39307.89580009271,
        28729.085735721943,
        5226.495278852854
    };
    private static final double[] NEAR_NUMERATOR = {
        1.4234371107496835,
        4.630337846156546,
        5.769497221460691,
        3.6478483247632045,
        1.2704582524523684,
        0.2417807251774506,
        0.022723844989269184,
        0.0007745450142783414
    };
    private static final double[] NEAR_DENOMINATOR = {
        1.0,
        2.053191626637759,
        1.6763848301838038,
        0.6897673349851,
        0.14810397642748008,
        0.015198666563616457,
        0.0005475938084995345,
        1.0507500716444169e-09
    };
    private static final double[] FAR_NUMERATOR = {
        6.657904643501103,
        5.463784911164114,
        1.7848265399172913,
        0.29656057182850487,
        0.026532189526576124,
        0.0012426609473880784,
        2.7115555687434876e-05,
        2.0103343992922881e-07
    };
    private static final double[] FAR_DENOMINATOR = {
        1.0,
        0.599832206555888,
        0.1369298809227358,
        0.014875361290850615,
        0.0007868691311456133,
        1.8463183175100548e-05,
        1.421511758316446e-07,
        2.0442631033899397e-15
    };

    private StandardNormal() {}

    public static double density(double z) {
        return 0.3989422804014327 * kernel(Math.abs(z));
    }

    public static double cdf(double z) {
        if (z == 0) {
            return 0.5;
        }
        double size = Math.abs(z);
        double tail = size > 40 ? 0 : kernel(size) * scaledTail(size);
        return z < 0 ? tail : 1 - tail;
    }

    public static double logCdf(double z) {
        if (z >= 0) {
            return log1p(-cdf(-z));
        }
        return z == Double.NEGATIVE_INFINITY ? z : log(scaledTail(-z)) - 0.5 * z * z;
    }

    /** NaN outside [0, 1]. */
    public static double quantile(double p) {
        double centred = p - 0.5;
        if (Math.abs(centred) <= 0.425) {
            double r = 0.180625 - centred * centred;
            return centred * Polynomial.at(r, CENTRE_NUMERATOR) / Polynomial.at(r, CENTRE_DENOMINATOR);
        }
        return Math.copySign(tailPoint(log(Math.min(p, 1 - p))), centred);
    }

    /** The quantile of {@code exp(logP)}, which may be far too small for a double. */
    public static double quantileOfLog(double logP) {
        if (logP > -3) {
            return logP > -LogSpace.LN_2 ? -quantile(-expm1(logP)) : quantile(exp(logP));
        }
        if (logP > -700 || logP == Double.NEGATIVE_INFINITY) {
            return -tailPoint(logP);
        }
        // Beyond the range of AS 241. Each round of this fixed point gains three digits or more.
        double z = Math.sqrt(2) * Math.sqrt(-logP);
        for (int round = 0; round < 6; round++) {
            z = 2 * Math.sqrt(0.5 * (log(scaledTail(z)) - logP));
        }
        return -z;
    }

    private static double tailPoint(double logTail) {
        double r = Math.sqrt(-logTail);
        if (r <= 5) {
            return Polynomial.at(r - 1.6, NEAR_NUMERATOR) / Polynomial.at(r - 1.6, NEAR_DENOMINATOR);
        }
        return Double.isInfinite(r) ? r : Polynomial.at(r - 5, FAR_NUMERATOR) / Polynomial.at(r - 5, FAR_DENOMINATOR);
    }

    private static double scaledTail(double z) {
        return Polynomial.at((z - 4) / (z + 4), SCALED_TAIL) / (z + 1);
    }

    /** {@code exp(-z^2 / 2)}. Far out the exponential would magnify the rounding of the square, so z is split. */
    private static double kernel(double z) {
        if (z < 4 || z > 40) {
            return exp(-0.5 * z * z);
        }
        double head = (float) z;
        return exp(-0.5 * head * head) * exp(-0.5 * (z - head) * (z + head));
    }
}

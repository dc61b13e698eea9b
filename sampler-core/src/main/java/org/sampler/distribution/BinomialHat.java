package org.sampler.distribution;

import static org.sampler.math.Elementary.log;

import java.util.random.RandomGenerator;
import org.sampler.math.Stirling;
import org.sampler.random.RStream;

/**
 * Algorithm BTPE of Kachitvichyanukul and Schmeiser (1988), for p up to 1/2: rejection from a triangle, two
 * parallelograms and two exponential tails, two uniforms a trial.
 */
final class BinomialHat {
    private final double size;
    private final double p;
    private final double variance;
    private final double mode;
    private final double halfWidth;
    private final double tailHeight;
    private final double leftRate;
    private final double rightRate;
    private final double bodyArea;
    private final double bodyAndLeftArea;
    private final double area;

    BinomialHat(double size, double p) {
        this.size = size;
        this.p = p;
        double q = 1 - p;
        double peak = size * p + p;
        variance = size * p * q;
        mode = Math.floor(peak);
        halfWidth = Math.floor(2.195 * Math.sqrt(variance) - 4.6 * q) + 0.5;
        tailHeight = 0.134 + 20.5 / (15.3 + mode);
        double leftSlope = (peak - left()) / (peak - left() * p);
        double rightSlope = (right() - peak) / (right() * q);
        leftRate = leftSlope * (1 + 0.5 * leftSlope);
        rightRate = rightSlope * (1 + 0.5 * rightSlope);
        bodyArea = halfWidth * (1 + tailHeight + tailHeight);
        bodyAndLeftArea = bodyArea + tailHeight / leftRate;
        area = bodyAndLeftArea + tailHeight / rightRate;
    }

    double sample(RandomGenerator random) {
        while (true) {
            double u = random.nextDouble() * area;
            double v = random.nextDouble();
            if (u <= halfWidth) {
                return Math.floor(mode + 0.5 - halfWidth * v + u);
            }
            double x;
            double height;
            if (u <= bodyArea) {
                x = left() + (u - halfWidth) / tailHeight;
                height = v * tailHeight + 1 - Math.abs(mode + 0.5 - x) / halfWidth;
            } else if (u <= bodyAndLeftArea) {
                x = left() + log(v) / leftRate;
                height = v * (u - bodyArea) * leftRate;
            } else {
                x = right() - log(v) / rightRate;
                height = v * (u - bodyAndLeftArea) * rightRate;
            }
            double count = Math.floor(x);
            if (height <= 1 && count >= 0 && count <= size && isUnderMass(count, height, random instanceof RStream)) {
                return count;
            }
        }
    }

    private double left() {
        return mode + 0.5 - halfWidth;
    }

    private double right() {
        return mode + 0.5 + halfWidth;
    }

    /** Whether the height is at most the count's probability over the mode's. */
    private boolean isUnderMass(double count, double height, boolean likeR) {
        double distance = Math.abs(count - mode);
        if (distance <= 20 || distance >= variance / 2 - 1) {
            return isUnderProduct(count, height);
        }
        double logHeight = log(height);
        // R squares the distance in 32 bits, which overflows past 46340 and lets too many far counts through.
        double normal = (likeR ? -(int) distance * (int) distance : -distance * distance) / (2 * variance);
        double margin = distance / variance * ((distance * (distance / 3 + 0.625) + 1.0 / 6) / variance + 0.5);
        if (Math.abs(logHeight - normal) > margin) {
            return logHeight < normal;
        }
        double modeSuccesses = mode + 1;
        double modeFailures = size - mode + 1;
        double successes = count + 1;
        double failures = size - count + 1;
        // The paper adds the count's Stirling terms where it should subtract them. Only R's draws keep that slip.
        double countTerms = (likeR ? 1 : -1) * (Stirling.error(successes) + Stirling.error(failures));
        return logHeight
                <= (mode + 0.5) * log(modeSuccesses / successes)
                        + (size - mode + 0.5) * log(modeFailures / failures)
                        + (count - mode) * log(failures * p / (successes * (1 - p)))
                        + Stirling.error(modeSuccesses)
                        + Stirling.error(modeFailures)
                        + countTerms;
    }

    private boolean isUnderProduct(double count, double height) {
        double odds = p / (1 - p);
        double scaledOdds = odds * (size + 1);
        double last = Math.max(count, mode);
        double rise = 1;
        for (double k = Math.min(count, mode) + 1; k <= last; k++) {
            rise *= scaledOdds / k - odds;
        }
        return count < mode ? height * rise <= 1 : height <= rise;
    }
}

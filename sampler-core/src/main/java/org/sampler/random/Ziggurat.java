package org.sampler.random;

import static org.sampler.math.Elementary.exp;
import static org.sampler.math.Elementary.log;

/**
 * Layers of equal area that cover a decreasing density (Marsaglia and Tsang, 2000). The layer and the position in it
 * come from separate bits of one long. Layer 0 is the base, widened to stand for the tail.
 */
final class Ziggurat {
    private static final int LAYERS = 1024;

    private Ziggurat() {}

    /** A uniform height between the bottom and top of a layer. */
    private static double heightIn(int layer, double[] heights, FastStream random) {
        return heights[layer] + random.nextDouble() * (heights[layer + 1] - heights[layer]);
    }

    static final class Normal {
        // The one pair for which the top layer ends at the mode.
        private static final double TAIL_START = 4.038849846109504;
        private static final double LAYER_AREA = 0.001226324646353088;
        private static final double[] WIDTHS = new double[LAYERS + 1];
        private static final double[] HEIGHTS = new double[LAYERS + 1];

        static {
            HEIGHTS[1] = exp(-0.5 * TAIL_START * TAIL_START);
            WIDTHS[0] = LAYER_AREA / HEIGHTS[1];
            for (int i = 1; i < LAYERS; i++) {
                WIDTHS[i] = Math.sqrt(-2 * log(HEIGHTS[i]));
                HEIGHTS[i + 1] = HEIGHTS[i] + LAYER_AREA / WIDTHS[i];
            }
        }

        private Normal() {}

        static double sample(FastStream random) {
            long bits = random.nextLong();
            int layer = (int) bits & (LAYERS - 1);
            double x = (Fractions.onePlus(bits) - 1.5 + 0x1p-53) * 2 * WIDTHS[layer];
            return Math.abs(x) < WIDTHS[layer + 1] ? x : overhang(random, layer, x);
        }

        private static double overhang(FastStream random, int layer, double x) {
            if (layer > 0) {
                return heightIn(layer, HEIGHTS, random) < exp(-0.5 * x * x) ? x : sample(random);
            }
            double excess;
            do {
                excess = -log(random.nextDouble()) / TAIL_START;
            } while (-2 * log(random.nextDouble()) < excess * excess);
            return Math.copySign(TAIL_START + excess, x);
        }
    }

    static final class Exponential {
        private static final double TAIL_START = 9.256164544265543;
        private static final double LAYER_AREA = 0.0009796789906620208;
        private static final double[] WIDTHS = new double[LAYERS + 1];
        private static final double[] HEIGHTS = new double[LAYERS + 1];

        static {
            HEIGHTS[1] = exp(-TAIL_START);
            WIDTHS[0] = LAYER_AREA / HEIGHTS[1];
            for (int i = 1; i < LAYERS; i++) {
                WIDTHS[i] = -log(HEIGHTS[i]);
                HEIGHTS[i + 1] = HEIGHTS[i] + LAYER_AREA / WIDTHS[i];
            }
        }

        private Exponential() {}

        static double sample(FastStream random) {
            long bits = random.nextLong();
            int layer = (int) bits & (LAYERS - 1);
            double x = (Fractions.onePlus(bits) - (1 - 0x1p-53)) * WIDTHS[layer];
            return x < WIDTHS[layer + 1] ? x : overhang(random, layer, x);
        }

        private static double overhang(FastStream random, int layer, double x) {
            if (layer == 0) {
                return TAIL_START + sample(random);
            }
            return heightIn(layer, HEIGHTS, random) < exp(-x) ? x : sample(random);
        }
    }
}

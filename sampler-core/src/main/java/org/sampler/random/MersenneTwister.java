package org.sampler.random;

/**
 * MT19937 (Matsumoto and Nishimura, 1998), its state filled by the congruence {@code 69069 x + 1}.
 *
 * <p>An early output depends on only three words of that filling, and the congruence can jump straight to them. So the
 * state is not built until a stream proves long, which makes a search over seeds cheap.
 */
final class MersenneTwister {
    private static final int WORDS = 624;
    private static final int LAG = 397;
    private static final int STATELESS_OUTPUTS = 64;
    private static final int[] NO_STATE = {};

    /** R discards this many steps of the congruence, the first word being the next. */
    private static final int DISCARDED = 51;

    private static final Jump TO_FIRST_WORD = Jump.of(DISCARDED + 1);
    private static final Jump TO_LAGGED_WORD = Jump.of(LAG);

    private final int firstWord;
    private int earlyWord;
    private int earlyLaggedWord;
    private int earlyOutputs;
    private int[] state = NO_STATE;
    /** The state tempered, all at once. */
    private int[] outputs = NO_STATE;

    private int index;

    MersenneTwister(int seed) {
        firstWord = TO_FIRST_WORD.from(seed);
        earlyWord = firstWord;
        earlyLaggedWord = TO_LAGGED_WORD.from(firstWord);
    }

    int next() {
        return index < outputs.length ? outputs[index++] : nextWithoutOutputs();
    }

    private int nextWithoutOutputs() {
        if (earlyOutputs < STATELESS_OUTPUTS) {
            return temper(nextEarlyWord());
        }
        refill();
        return outputs[index++];
    }

    private static int temper(int word) {
        word ^= word >>> 11;
        word ^= (word << 7) & 0x9d2c5680;
        word ^= (word << 15) & 0xefc60000;
        return word ^ (word >>> 18);
    }

    private int nextEarlyWord() {
        int word = twist(earlyWord, step(earlyWord), earlyLaggedWord);
        earlyWord = step(earlyWord);
        earlyLaggedWord = step(earlyLaggedWord);
        earlyOutputs++;
        return word;
    }

    private void refill() {
        index = 0;
        if (state.length == 0) {
            state = new int[WORDS];
            outputs = new int[WORDS];
            for (int i = 0, word = firstWord; i < WORDS; i++, word = step(word)) {
                state[i] = word;
            }
            index = STATELESS_OUTPUTS;
        }
        int[] words = state;
        for (int i = 0; i < WORDS - LAG; i++) {
            words[i] = twist(words[i], words[i + 1], words[i + LAG]);
        }
        for (int i = WORDS - LAG; i < WORDS - 1; i++) {
            words[i] = twist(words[i], words[i + 1], words[i + LAG - WORDS]);
        }
        words[WORDS - 1] = twist(words[WORDS - 1], words[0], words[LAG - 1]);
        int[] tempered = outputs;
        for (int i = 0; i < WORDS; i++) {
            tempered[i] = temper(words[i]);
        }
    }

    private static int twist(int word, int following, int lagged) {
        int joined = (word & 0x80000000) | (following & 0x7fffffff);
        return lagged ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    }

    private static int step(int word) {
        return 69069 * word + 1;
    }

    /** Many steps of the congruence as one. */
    private record Jump(int multiplier, int increment) {
        static Jump of(int steps) {
            int fromZero = 0;
            int fromOne = 1;
            for (int i = 0; i < steps; i++) {
                fromZero = step(fromZero);
                fromOne = step(fromOne);
            }
            return new Jump(fromOne - fromZero, fromZero);
        }

        int from(int word) {
            return multiplier * word + increment;
        }
    }
}

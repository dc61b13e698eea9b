package org.sampler.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FastStreamTest {
    @Test
    void isXoshiro256PlusPlus() {
        var random = new FastStream(1, 2, 3, 4);
        assertThat(LongStream.generate(random::nextLong).limit(4))
                .containsExactly(41943041L, 58720359L, 3588806011781223L, 3591011842654386L);
    }

    @Test
    void blocksStepsAndSeedsHaveTheirOwnStreams() {
        LongStream firsts = LongStream.range(0, 8000)
                .map(i -> FastStream.of(i / 400, i / 20 % 20, i % 20).nextLong());
        assertThat(firsts.distinct().count()).isEqualTo(8000);
    }

    @Test
    void uniformsAreNeverZeroOrOne() {
        assertThat(new FastStream(0, 1, 0, 0).nextDouble()).isEqualTo(0x1p-53);
        assertThat(new FastStream(0, 1, 0, -1).nextDouble()).isEqualTo(Math.nextDown(1.0));
    }

    @Test
    void indicesAreEvenWhenTheBoundDoesNotDivideTheBits() {
        var random = FastStream.seeded(3);
        for (long bound : new long[] {3, 3L << 29, 3L << 61}) {
            long[] drawn = LongStream.generate(() -> random.nextLong(bound))
                    .limit(30_000)
                    .toArray();
            // Five standard deviations.
            assertThat(LongStream.of(drawn).filter(i -> i < bound / 3).count()).isCloseTo(10_000, within(410L));
            assertThat(LongStream.of(drawn).filter(i -> i % 3 == 2).count()).isCloseTo(10_000, within(410L));
        }
    }
}

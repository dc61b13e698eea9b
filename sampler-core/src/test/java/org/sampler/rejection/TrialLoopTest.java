package org.sampler.rejection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.sampler.random.RStream;

class TrialLoopTest {
    /** Accepts when the first draw is odd. */
    private static final Rejection ODD = Rejection.of("a", (random, drawn) -> random.nextLong())
            .draw("b", (random, drawn) -> random.nextLong())
            .given(drawn -> drawn.get("a") % 2 == 1)
            .then("c", (random, drawn) -> random.nextLong());

    private static final Rejection UNIFORM = Rejection.of("u", (random, drawn) -> random.nextDouble());

    /** Gives 1, 2, 3, so that a value shows when it was drawn. */
    private static final class Counter implements RandomGenerator {
        private long count;

        @Override
        public long nextLong() {
            return ++count;
        }
    }

    private static Rejection.Result run(Rejection sampler, Plan plan, RandomGenerator random) {
        return sampler.run(plan, Randomness.of(random), Progress.NONE);
    }

    /** Pauses at first, so that even a short run takes on threads. */
    private static Rejection.Result inBlocks(Rejection sampler, Plan plan, int threads) {
        return sampler.run(plan, Randomness.blocks(7, 1, threads), (proposals, accepted) -> {
            if (proposals < 256) {
                LockSupport.parkNanos(3_000_000);
            }
        });
    }

    @Test
    void drawsOneTrialAtATimeAndThenOnlyAfterAcceptance() {
        Rejection.Result result = run(ODD.keepAll(), Plan.proposals(3), new Counter());
        assertThat(result.all().get("a")).containsExactly(1, 4, 6);
        assertThat(result.all()).containsOnlyKeys("a", "b");
        assertThat(result.get("c")).containsExactly(3);
    }

    @Test
    void aLastBatchOfProposalsShrinks() {
        Rejection.Result result = run(ODD.keepAll(), Plan.proposals(6).withBatch(Batch.of(4)), new Counter());
        assertThat(result.all().get("a")).containsExactly(1, 2, 3, 4, 11, 12);
        assertThat(result.get("b")).containsExactly(5, 7, 13);
        assertThat(result.get("c")).containsExactly(9, 10, 15);
    }

    @Test
    void aLastBatchOfSamplesIsDrawnWholeButCountedToTheLastSample() {
        Counter counter = new Counter();
        Rejection.Result result = run(ODD, Plan.samples(2).withBatch(Batch.of(6)), counter);
        assertThat(result.proposals()).isEqualTo(3);
        assertThat(result.get("c")).containsExactly(13, 14);
        assertThat(counter.nextLong()).isEqualTo(15);
    }

    @Test
    void shortfallBatchesShrink() {
        Rejection.Result result = run(ODD.keepAll(), Plan.samples(3).withBatch(Batch.SHORTFALL), new Counter());
        assertThat(result.all().get("a")).containsExactly(1, 2, 3, 9);
    }

    @Test
    void anAbandonedRunIsAPrefixOfTheWholeOne() {
        for (Batch batch : new Batch[] {Batch.NONE, Batch.of(7), Batch.SHORTFALL}) {
            Rejection sampler = UNIFORM.given(drawn -> drawn.get("u") < 0.4)
                    .then("v", (random, drawn) -> random.nextDouble())
                    .then("w", (random, drawn) -> random.nextDouble());
            Plan plan = Plan.samples(50).withBatch(batch);
            double[] whole = run(sampler, plan, RStream.seeded(1)).get("w");
            assertThat(run(sampler, plan.firstAccepted(2), RStream.seeded(1)).get("w"))
                    .containsExactly(Arrays.copyOf(whole, 2));
        }
    }

    @Test
    void blocksGiveTheSameResultOnAnyNumberOfThreads() {
        Rejection sampler = UNIFORM.given(drawn -> drawn.get("u") < 0.1).keepAll();
        for (Plan plan : new Plan[] {Plan.samples(5000), Plan.proposals(50_001)}) {
            Rejection.Result alone = inBlocks(sampler, plan, 1);
            Rejection.Result shared = inBlocks(sampler, plan, 3);
            assertThat(shared.proposals()).isEqualTo(alone.proposals());
            assertThat(shared.get("u")).isEqualTo(alone.get("u"));
            assertThat(shared.all().get("u")).isEqualTo(alone.all().get("u")).hasSize((int) alone.proposals());
        }
    }

    @Test
    void blocksGiveTheSameFirstErrorOnAnyNumberOfThreads() {
        Rejection failing = UNIFORM.given(drawn -> {
            if (drawn.get("u") < 1e-4) {
                throw new IllegalStateException("at " + Double.doubleToLongBits(drawn.get("u")));
            }
            return true;
        });
        Rejection rare = UNIFORM.given(drawn -> drawn.get("u") < 0.004);
        Plan plan = Plan.proposals(10_000_000).withPatience(1500);
        for (Rejection sampler : new Rejection[] {failing, rare}) {
            String alone = catchThrowable(() -> inBlocks(sampler, plan, 1)).getMessage();
            assertThatThrownBy(() -> inBlocks(sampler, plan, 4)).hasMessage(alone);
        }
    }

    @Test
    void patienceRunsOut() {
        assertThatThrownBy(
                        () -> run(UNIFORM.given(drawn -> false), Plan.samples(1).withPatience(9), RStream.seeded(1)))
                .hasMessageContaining("9 proposals in a row were rejected and none was ever accepted");
    }

    @Test
    void tooLargeARequestDrawsNothing() {
        Counter counter = new Counter();
        assertThatThrownBy(() -> run(ODD, Plan.samples(1L << 40), counter)).hasMessageContaining("too many to hold");
        assertThatThrownBy(() -> run(ODD.keepAll(), Plan.proposals(1L << 40), counter))
                .hasMessageContaining("too many to hold");
        assertThatThrownBy(() -> Heap.require(1 << 30, 1 << 20, "samples")).hasMessageContaining("raise -Xmx");
        assertThat(counter.nextLong()).isEqualTo(1);
    }

    @Test
    void aKeptNaNIsAnError() {
        assertThatThrownBy(
                        () -> UNIFORM.then("v", (random, drawn) -> Double.NaN).samples(RStream.seeded(1), 1))
                .hasMessageContaining("'v' is NaN");
    }

    @Test
    void anInterruptEndsTheRun() {
        Plan endless = Plan.samples(1).withPatience(Long.MAX_VALUE);
        Progress interrupt = (proposals, accepted) -> {
            if (proposals > 500_000) {
                Thread.currentThread().interrupt();
            }
        };
        for (int threads = 1; threads <= 2; threads++) {
            Randomness blocks = Randomness.blocks(1, 1, threads);
            assertThatThrownBy(() -> UNIFORM.given(drawn -> false).run(endless, blocks, interrupt))
                    .isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}

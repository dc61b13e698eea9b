package org.sampler.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.sampler.envelope.SingleDraw;
import org.sampler.envelope.Target;
import org.sampler.random.FastStream;

/** A new target for each draw, as in a Gibbs sampler. */
@State(Scope.Thread)
public class OneDraw {
    private final FastStream random = FastStream.seeded(1);

    @Benchmark
    public double draw() {
        return SingleDraw.sample(Target.of(x -> -x * x / 2).withSlope(x -> -x), random);
    }
}

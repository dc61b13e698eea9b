package org.sampler.benchmarks;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.sampler.random.RStream;
import org.sampler.rejection.Randomness;

/** One whole run of a model given as expressions, with its result kept. */
@State(Scope.Thread)
public class Models {
    @Param("step-prior")
    public String model;

    @Param("fast")
    public String generator;

    @Param("1000000")
    public long count;

    @Param("1")
    public int threads;

    private ModelFile file;
    private int seed;

    @Setup
    public void read() throws IOException {
        file = new ModelFile(model);
    }

    @Benchmark
    public double[] run() {
        seed++;
        return file.run(
                count,
                generator.equals("r") ? Randomness.of(RStream.seeded(seed)) : Randomness.blocks(seed, 1, threads));
    }
}

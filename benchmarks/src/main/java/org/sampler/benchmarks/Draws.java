package org.sampler.benchmarks;

import java.util.function.DoubleSupplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.ChengBetaSampler;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.sampling.distribution.TSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.apache.commons.rng.simple.RandomSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.sampler.distribution.Beta;
import org.sampler.distribution.Distribution;
import org.sampler.distribution.Exponential;
import org.sampler.distribution.Gamma;
import org.sampler.distribution.Normal;
import org.sampler.distribution.Poisson;
import org.sampler.distribution.Sampler;
import org.sampler.distribution.StudentT;
import org.sampler.random.FastStream;

/** Single draws beside those of Commons RNG, both on xoshiro256++. */
@State(Scope.Thread)
public class Draws {
    @Param({"normal", "exponential", "gamma", "beta", "t", "poisson"})
    public String family;

    private final FastStream random = FastStream.seeded(1);
    private Sampler ours;
    private DoubleSupplier theirs;

    @Setup
    public void choose() {
        UniformRandomProvider source = RandomSource.XO_SHI_RO_256_PP.create(1L);
        switch (family) {
            case "normal" -> pair(Normal.of(0, 1), ZigguratSampler.NormalizedGaussian.of(source)::sample);
            case "exponential" -> pair(Exponential.of(1), ZigguratSampler.Exponential.of(source)::sample);
            case "gamma" -> pair(Gamma.of(2.5, 1), AhrensDieterMarsagliaTsangGammaSampler.of(source, 2.5, 1)::sample);
            case "beta" -> pair(Beta.of(3, 1.3), ChengBetaSampler.of(source, 3, 1.3)::sample);
            case "t" -> pair(StudentT.of(5), TSampler.of(source, 5)::sample);
            case "poisson" -> pair(Poisson.of(50), PoissonSampler.of(source, 50)::sample);
            default -> throw new IllegalArgumentException(family);
        }
    }

    private void pair(Distribution distribution, DoubleSupplier reference) {
        ours = distribution.sampler();
        theirs = reference;
    }

    @Benchmark
    public double sampler() {
        return ours.sample(random);
    }

    @Benchmark
    public double commons() {
        return theirs.getAsDouble();
    }
}

package org.sampler.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.sampler.distribution.Beta;
import org.sampler.distribution.Binomial;
import org.sampler.distribution.ChiSquared;
import org.sampler.distribution.Distribution;
import org.sampler.distribution.Exponential;
import org.sampler.distribution.Gamma;
import org.sampler.distribution.Normal;
import org.sampler.distribution.Uniform;
import org.sampler.rejection.Randomness;

/** Chi-squared tests of 1e9 trials of each shortcut of the fast generator, over all bins and over the tails alone. */
public final class LongFit {
    private static final int RUNS = 100;
    private static final long TRIALS_EACH = 10_000_000;
    private static final double TRIALS = RUNS * TRIALS_EACH;
    private static final double LEVEL = 1e-4;

    private record Case(String name, ModelFile model, Distribution exact, double acceptance) {}

    private LongFit() {}

    public static void main(String[] arguments) throws IOException {
        List<Case> cases = List.of(
                draw("runif(1)", Uniform.of(0, 1)),
                draw("rnorm(1)", Normal.of(0, 1)),
                draw("rexp(1)", Exponential.of(1)),
                draw("rgamma(1, 2.5)", Gamma.of(2.5, 1)),
                draw("rgamma(1, 0.3)", Gamma.of(0.3, 1)),
                draw("rbeta(1, 3, 1.3)", Beta.of(3, 1.3)),
                draw("rbinom(1, 1000, 0.3)", Binomial.of(1000, 0.3)),
                draw("sum(sample(0:1, 3, replace = TRUE))", Binomial.of(3, 0.5)),
                draw("sample(0:4e4, 1, TRUE, dbinom(0:4e4, 4e4, 0.5))", Binomial.of(4e4, 0.5)),
                match(5, 10),
                match(500, 999),
                new Case("accept-reject-beta", new ModelFile("accept-reject-beta"), Beta.of(3, 1.3), 1 / 2.2),
                new Case("ars-normal", new ModelFile("ars-normal"), Normal.of(0, 1), 1),
                new Case("ars-beta", new ModelFile("ars-beta"), Beta.of(3, 1.3), 1));
        System.out.println(
                "\n## Goodness of fit, 1e9 trials each\n\n| Draws | Bins | p | p in the tails |\n|---|---|---|---|");
        boolean sound = true;
        for (int i = 0; i < cases.size(); i++) {
            sound &= fits(cases.get(i), i);
        }
        Case control = new Case("control: sd 1.0005 against 1", model("rnorm(1, 0, 1.0005)"), Normal.of(0, 1), 1);
        sound &= !fits(control, cases.size());
        System.exit(sound ? 0 : 1);
    }

    private static Case draw(String expression, Distribution exact) {
        return new Case("`" + expression + "`", model(expression), exact, 1);
    }

    private static Case match(int count, int size) {
        String condition = "rbinom(1, " + size + ", x) == " + count;
        ModelFile model =
                new ModelFile(List.of("run.method = rejection", "run.draw.x = runif(1)", "run.given = " + condition));
        return new Case("`" + condition + "`", model, Beta.of(count + 1, size - count + 1), 1.0 / (size + 1));
    }

    private static ModelFile model(String expression) {
        return new ModelFile(List.of("run.method = rejection", "run.draw.x = " + expression));
    }

    /** The rejected trials make one more bin, so that the rate of acceptance is tested too. */
    private static boolean fits(Case tested, long seed) {
        Bins bins = new Bins(tested.exact(), TRIALS * tested.acceptance());
        List<long[]> runs = IntStream.range(0, RUNS)
                .parallel()
                .mapToObj(run -> bins.count(tested.model().run(TRIALS_EACH, Randomness.blocks(seed, run, 1))))
                .toList();
        double all = 0;
        double tails = 0;
        int tailBins = 0;
        double rejected = TRIALS;
        for (int bin = 0; bin < bins.size(); bin++) {
            long observed = 0;
            for (long[] counts : runs) {
                observed += counts[bin];
            }
            double term = term(observed, TRIALS * tested.acceptance() * bins.probability(bin));
            all += term;
            rejected -= observed;
            tails += bins.isInTail(bin) ? term : 0;
            tailBins += bins.isInTail(bin) ? 1 : 0;
        }
        double p = tested.acceptance() == 1
                ? upperTail(all, bins.size() - 1)
                : upperTail(all + term(rejected, TRIALS * (1 - tested.acceptance())), bins.size());
        double inTails = tailBins == 0 ? 1 : upperTail(tails, tailBins);
        String shown = tailBins == 0 ? "" : String.format(Locale.ROOT, "%.2g", inTails);
        System.out.printf(Locale.ROOT, "| %s | %d | %.2g | %s |%n", tested.name(), bins.size(), p, shown);
        return p > LEVEL && inTails > LEVEL;
    }

    private static double term(double observed, double expected) {
        return (observed - expected) * (observed - expected) / expected;
    }

    private static double upperTail(double statistic, int degrees) {
        return ChiSquared.of(degrees).cdf(statistic, false, false);
    }
}

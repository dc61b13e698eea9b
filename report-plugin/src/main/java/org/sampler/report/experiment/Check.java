package org.sampler.report.experiment;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/**
 * A value of the experiment and what it should be.
 *
 * @param within an absolute tolerance, which replaces the claim's own rule
 * @param seeds under how many further seeds to judge a published number whose seed is unknown
 */
public record Check(
        Position at,
        String name,
        Expr value,
        Claim claim,
        @Nullable Expr within,
        @Nullable Expr seeds) {
    /** With fewer, no published number could be rare enough to fail at a false-alarm rate of 1%. */
    public static final int FEWEST_SEEDS = 99;

    private static final int MOST_SEEDS = 1_000_000;

    public sealed interface Claim {
        Position at();
    }

    public record Published(Position at, List<PrintedNumber> numbers) implements Claim {}

    public record Expected(Position at, Expr value) implements Claim {}

    public List<Expr> expressions() {
        return Settings.present(value, claim instanceof Expected expected ? expected.value() : null, within, seeds);
    }

    /** The absolute tolerances: none when the claim's own rule applies. */
    public double[] tolerances(Environment names) {
        if (within == null) {
            return new double[0];
        }
        double[] given = new Evaluator(null).vector(within, names).toArray();
        if (given.length == 0
                || !Arrays.stream(given).allMatch(tolerance -> tolerance >= 0 && Double.isFinite(tolerance))) {
            throw new ProblemException(within.at(), "'within' must be finite and not negative, such as 0.01");
        }
        return given;
    }

    /** How many further seeds to run: none for an ordinary check. */
    public int furtherSeeds(Environment names) {
        if (seeds == null) {
            return 0;
        }
        int count = (int) Settings.whole("seeds", seeds, 0, MOST_SEEDS, names);
        if (count < FEWEST_SEEDS) {
            throw new ProblemException(
                    seeds.at(),
                    "seeds = " + count
                            + " is too few for this check ever to fail at its 1% false-alarm rate; use at least "
                            + FEWEST_SEEDS + ", or better 999");
        }
        return count;
    }
}

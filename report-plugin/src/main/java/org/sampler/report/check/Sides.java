package org.sampler.report.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.math.Decimals;
import org.sampler.report.experiment.Check;
import org.sampler.report.experiment.PrintedNumber;
import org.sampler.stats.Summaries;
import org.sampler.syntax.ProblemException;

/** The two sides of a check, evaluated after one run. */
public final class Sides {
    private static final double RELATIVE_TOLERANCE = 1e-12;
    private static final int MOST_SHOWN = 100;

    private final Check check;
    private final List<PrintedNumber> printed;
    private final double[] computed;
    private final double[] expected;
    private final double[] tolerances;

    public Sides(Check check, Environment names) {
        this.check = check;
        Evaluator evaluator = new Evaluator(null);
        computed = evaluator.vector(check.value(), names).toArray();
        printed = check.claim() instanceof Check.Published published ? published.numbers() : List.of();
        expected = check.claim() instanceof Check.Expected claim
                ? evaluator.vector(claim.value(), names).toArray()
                : new double[0];
        if (wantedCount() == 0) {
            throw new ProblemException(check.claim().at(), "'expected' holds no numbers, so there is nothing to check");
        }
        tolerances = check.tolerances(names);
        if (tolerances.length > 1 && tolerances.length != wantedCount()) {
            throw new ProblemException(
                    Objects.requireNonNull(check.within()).at(),
                    "'within' holds " + tolerances.length + " numbers; give one, or one for each of the "
                            + wantedCount() + " checked");
        }
    }

    public double[] computed() {
        return computed;
    }

    public int wantedCount() {
        return printed.size() + expected.length;
    }

    public double wanted(int i) {
        return printed.isEmpty() ? expected[i] : printed.get(i).value();
    }

    public boolean pass() {
        return computed.length == wantedCount() && agreeing() == computed.length;
    }

    /** How many numbers agree. */
    public int agreeing() {
        int agreeing = 0;
        for (int i = 0; i < wantedCount(); i++) {
            agreeing += agrees(i) ? 1 : 0;
        }
        return agreeing;
    }

    public boolean agrees(int i) {
        if (i >= computed.length || i >= wantedCount()) {
            return false;
        }
        if (tolerances.length == 0 && !printed.isEmpty()) {
            return printed.get(i).agrees(computed[i]);
        }
        if (!Double.isFinite(wanted(i))) {
            return computed[i] == wanted(i);
        }
        double allowed = tolerances.length == 0 ? RELATIVE_TOLERANCE * Math.abs(wanted(i)) : tolerance(i);
        return Math.abs(computed[i] - wanted(i)) <= allowed;
    }

    /** A computed number at the resolution at which it is compared. */
    public double rounded(int i) {
        double width = tolerances.length == 0 ? 0 : 2 * tolerance(i);
        if (width > 0) {
            return wanted(i) + width * Math.rint((computed[i] - wanted(i)) / width);
        }
        return printed.isEmpty() ? computed[i] : printed.get(i).round(computed[i]);
    }

    private double tolerance(int i) {
        return tolerances[i % tolerances.length];
    }

    CheckResult result() {
        int count = Math.max(computed.length, wantedCount());
        int differing =
                IntStream.range(0, count).filter(i -> !agrees(i)).findFirst().orElse(-1);
        List<Comparison> shown = IntStream.range(0, count)
                .filter(i -> i < Math.max(MOST_SHOWN, printed.size()) || i == differing)
                .mapToObj(this::comparison)
                .toList();
        boolean byDigits = tolerances.length == 0 && !printed.isEmpty();
        return differing < 0
                ? new CheckResult(
                        check,
                        byDigits ? Verdict.REPRODUCED : Verdict.CONFIRMED,
                        count,
                        shown,
                        rule(),
                        List.of(),
                        List.of())
                : new CheckResult(check, Verdict.MISMATCH, count, shown, rule(), List.of(), explanation(differing));
    }

    Comparison comparison(int i) {
        boolean agrees = agrees(i);
        // Seven digits could hide a difference that failed the check.
        boolean close = i < computed.length
                && i < wantedCount()
                && Decimals.format(computed[i]).equals(Decimals.format(wanted(i)));
        int digits = close && !agrees ? 15 : Decimals.R_DIGITS;
        String wanted = i < printed.size()
                ? printed.get(i).text()
                : i < expected.length ? Decimals.format(expected[i], digits) : "";
        if (i >= computed.length) {
            return new Comparison(wanted, "", Double.NaN, false);
        }
        boolean asPrinted = i < printed.size() && tolerances.length == 0;
        String shown = asPrinted ? printed.get(i).print(computed[i]) : Decimals.format(computed[i], digits);
        return new Comparison(wanted, shown, computed[i], agrees);
    }

    private String rule() {
        if (tolerances.length == 0) {
            return printed.isEmpty() ? "to a relative 1e-12" : "digit for digit";
        }
        return "within " + (tolerances.length == 1 ? "" : "at most ") + Decimals.format(Summaries.max(tolerances), 3);
    }

    private static String inFull(Comparison number) {
        String full = Decimals.format(number.value());
        return full.length() > number.computed().length()
                ? number.computed() + " (from " + full + ")"
                : number.computed();
    }

    private List<String> explanation(int differing) {
        String claim = printed.isEmpty() ? "expected" : "published";
        List<String> sentences = new ArrayList<>();
        if (computed.length != wantedCount()) {
            sentences.add(
                    "The counts differ: " + wantedCount() + " " + claim + ", but " + computed.length + " computed.");
            if (!printed.isEmpty()) {
                sentences.add(
                        computed.length < wantedCount()
                                ? "Commas separate numbers: write decimals with a point, and thousands with no separator."
                                : "A list that goes on to the next line needs a backslash at the end of each line but the last.");
            }
        }
        if (differing < Math.min(computed.length, wantedCount())) {
            Comparison first = comparison(differing);
            String which = wantedCount() == 1
                    ? "The number differs"
                    : "Number " + (differing + 1) + " of " + wantedCount() + " is the first that differs";
            int line = printed.isEmpty() ? 0 : printed.get(differing).at().line();
            sentences.add(which + (line > check.claim().at().line() ? " (line " + line + ")" : "") + ": " + claim + " "
                    + first.wanted() + ", computed " + inFull(first)
                    + (tolerances.length == 0
                            ? "."
                            : ", which is not within " + Decimals.format(tolerance(differing), 3) + "."));
        }
        return sentences;
    }
}

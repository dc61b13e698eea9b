package org.sampler.report.script;

import java.util.List;
import java.util.Optional;
import org.sampler.math.Decimals;
import org.sampler.model.HullResult;
import org.sampler.random.SampleKind;
import org.sampler.report.experiment.Check;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Generator;
import org.sampler.report.experiment.PrintedNumber;
import org.sampler.report.experiment.Statement;
import org.sampler.report.run.Exports;
import org.sampler.report.run.Run;
import org.sampler.syntax.Deparser;
import org.sampler.syntax.Type;

/** The same experiment in base R, which prints the checked values. */
public final class RScript {
    private final Run run;
    private final Experiment experiment;
    private final Code code;

    private RScript(Run run) {
        this.run = run;
        this.experiment = run.experiment();
        this.code = new Code(run);
    }

    /**
     * The script, unless R would make other draws: it has neither the fast generator nor our hulls. It reads the files
     * of {@link Exports#data} from its working directory.
     */
    public static Optional<String> of(Run run) {
        boolean hulls = run.steps().values().stream().anyMatch(HullResult.class::isInstance);
        return run.experiment().generator() != Generator.R || hulls
                ? Optional.empty()
                : Optional.of(new RScript(run).write());
    }

    private String write() {
        code.comment("Experiment: " + experiment.title());
        if (!experiment.source().isEmpty()) {
            code.comment("Source: " + experiment.source());
        }
        code.comment("Needs R 3.6 or later, and no packages.");
        code.gap();
        if (!run.seeds().isEmpty()) {
            code.line(
                    experiment.sampleKind() == SampleKind.ROUNDING
                            ? "suppressWarnings(RNGkind(\"default\", \"default\", \"Rounding\"))  # sample() as before R 3.6"
                            : "RNGkind(\"Mersenne-Twister\", \"Inversion\", \"Rejection\")  # R's defaults");
        }
        experiment.statements().forEach(this::statement);
        if (!experiment.checks().isEmpty()) {
            code.gap();
            code.line("report <- function(name, value, digits = 7) {");
            code.line("cat(name, \"=\", format(value, digits = digits, trim = TRUE), \"\\n\")");
            code.line("}");
            experiment.checks().forEach(this::check);
        }
        return code.toString();
    }

    private void statement(Statement statement) {
        if (statement instanceof Statement.Seed seed) {
            code.line("set.seed(%s)", Integer.toString(seed.seed(run.environment())));
        } else if (statement instanceof Statement.Let let) {
            code.line("%s <- %s", let.name(), code.expression(let.value()));
        } else if (statement instanceof Statement.Data data) {
            data(data);
        } else if (statement instanceof Statement.Step step) {
            code.gap();
            new StepScript(step, run, code).write();
            code.gap();
        }
    }

    private void data(Statement.Data data) {
        if (!Exports.columnsRead(experiment, data).isEmpty()) {
            // Left to itself, R reads whole numbers as integers, whose products overflow.
            boolean numeric = data.columns().values().stream().allMatch(column -> column.type() != Type.LOGICAL);
            String file = Deparser.string(data.file());
            if (numeric) {
                code.line("%s <- read.csv(%s, colClasses = \"numeric\")", data.name(), file);
            } else {
                code.line(
                        "%s <- rapply(read.csv(%s), base::as.numeric, \"integer\", how = \"replace\")",
                        data.name(), file);
            }
        }
    }

    private void check(Check check) {
        int digits = Decimals.R_DIGITS;
        code.gap();
        if (check.claim() instanceof Check.Published published) {
            List<String> printed =
                    published.numbers().stream().map(PrintedNumber::text).toList();
            for (String number : printed) {
                digits = Math.max(
                        digits,
                        number.replaceAll("[eE].*|\\D", "")
                                .replaceFirst("^0+", "")
                                .length());
            }
            code.comment((check.seeds() == null ? "Published: " : "Published, from an unknown seed: ")
                    + String.join(" ", printed));
        } else if (check.claim() instanceof Check.Expected expected) {
            code.comment("Expected: " + Deparser.toR(expected.value())
                    + (check.within() == null ? "" : ", within " + Deparser.toR(check.within())));
        }
        String precision = digits == Decimals.R_DIGITS ? "" : ", digits = " + Math.min(digits, 17);
        code.line("report(%s, %s%s)", Deparser.string(check.name()), code.expression(check.value()), precision);
    }
}

package org.sampler.report.script;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.sampler.expression.Environment;
import org.sampler.expression.Fields;
import org.sampler.expression.Vector;
import org.sampler.math.Decimals;
import org.sampler.model.AcceptRejectResult;
import org.sampler.model.Draw;
import org.sampler.model.RejectionResult;
import org.sampler.model.StepResult;
import org.sampler.model.Target;
import org.sampler.rejection.Batch;
import org.sampler.rejection.Order;
import org.sampler.rejection.Plan;
import org.sampler.report.experiment.Method;
import org.sampler.report.experiment.Statement;
import org.sampler.report.run.Run;
import org.sampler.syntax.Deparser;
import org.sampler.syntax.Parser;
import org.sampler.syntax.Source;
import org.sampler.syntax.Type;

/** Writes a step as a loop in {@code local}, which gives a list with the step's results. */
final class StepScript {
    private final Statement.Step step;
    private final StepResult result;
    private final Plan plan;
    private final Environment names;
    private final Code code;

    StepScript(Statement.Step step, Run run, Code code) {
        this.step = step;
        this.result = run.result(step);
        this.names = run.environment();
        this.plan = step.plan(names);
        this.code = code;
    }

    void write() {
        boolean bySamples = plan.unit() == Plan.Unit.SAMPLES;
        String count = Long.toString(plan.count());
        code.comment((step.method() instanceof Method.Rejection ? "Rejection sampling" : "Accept-reject")
                + (bySamples ? ", until " + count + " are accepted" : ", with " + count + " proposals"));
        code.line("%s <- local({", step.name());
        Trial trial = step.method() instanceof Method.AcceptReject method
                ? acceptReject(method, (AcceptRejectResult) result)
                : rejection((Method.Rejection) step.method(), (RejectionResult) result);
        code.line("kept <- list(%s)", emptyColumns(trial.kept(), result.fields()));
        String extra = result instanceof AcceptRejectResult ? code.fill(", bound = bound") : "";
        if (result.fields().find("all").orElse(null) instanceof Fields all) {
            code.line("trials <- list(%s)", emptyColumns(trial.all(), all));
            extra = code.fill(", list(all = trials)");
        }
        code.line("n.proposals <- 0");
        code.line("n.accepted <- 0");
        code.line(bySamples ? "while (n.accepted < %s) {" : "while (n.proposals < %s) {", count);
        if (!trial.shadowing().isEmpty()) {
            code.line("suppressWarnings(rm(%s))  # forget the last trial's", String.join(", ", trial.shadowing()));
        }
        if (plan.batch().equals(Batch.NONE)) {
            oneTrial(trial);
        } else {
            new BatchScript(trial, plan, names, code).write();
        }
        code.line("}");
        code.line("c(kept, n.proposals = n.proposals, n.accepted = n.accepted%s)", extra);
        code.line("})");
    }

    private String emptyColumns(List<String> variables, Fields results) {
        StringJoiner columns = new StringJoiner(", ");
        for (String variable : variables) {
            boolean logical =
                    results.find(variable).orElse(null) instanceof Vector column && column.type() == Type.LOGICAL;
            columns.add(code.fill(logical ? "%s = logical()" : "%s = numeric()", variable));
        }
        return columns.toString();
    }

    private void oneTrial(Trial trial) {
        trial.draws().forEach(draw -> code.line("%s <- %s", draw.name(), draw.code()));
        code.line("n.proposals <- n.proposals + 1");
        trial.all().forEach(name -> code.line("trials$%s[n.proposals] <- %s", name, name));
        if (trial.test() != null) {
            code.line("if (%s) {", trial.test().code());
        }
        trial.then().forEach(draw -> code.line("%s <- %s", draw.name(), draw.code()));
        code.line("n.accepted <- n.accepted + 1");
        trial.kept().forEach(name -> code.line("kept$%s[n.accepted] <- %s", name, name));
        if (trial.test() != null) {
            code.line("}");
        }
    }

    private Trial rejection(Method.Rejection method, RejectionResult drawn) {
        return new Trial(
                formulas(method.draws()),
                method.given() == null ? null : Formula.of("", method.given(), code),
                formulas(method.then()),
                List.copyOf(drawn.columns().keySet()),
                List.copyOf(drawn.all().keySet()));
    }

    private List<Formula> formulas(List<Draw> draws) {
        return draws.stream()
                .map(draw -> Formula.of(draw.name(), draw.value(), code))
                .toList();
    }

    private Trial acceptReject(Method.AcceptReject method, AcceptRejectResult drawn) {
        boolean logarithmic = method.target().scale() == Target.Scale.LOG_DENSITY;
        code.line(
                "target <- function(x) %s%s",
                Deparser.toR(method.target().expression()), logarithmic ? "  # on the log scale" : "");
        code.line("proposal.density <- function(x) %s", Deparser.toR(method.proposalDensity()));
        // The bound of a log density may not fit in a double.
        boolean extreme = logarithmic && !(drawn.bound() > 1e-250 && drawn.bound() < 1e250) && method.bound() == null;
        if (extreme) {
            code.line("log.bound <- %s  # found by Sampler's search", Decimals.exact(drawn.logBound()));
            code.line("bound <- exp(log.bound)");
        } else if (method.bound() == null) {
            code.line("bound <- %s  # found by Sampler's search", Decimals.exact(drawn.bound()));
        } else {
            code.line("bound <- %s", code.expression(method.bound()));
        }
        String test = (Double.isFinite(drawn.lower()) ? "x >= " + Decimals.exact(drawn.lower()) + " && " : "")
                + (Double.isFinite(drawn.upper()) ? "x <= " + Decimals.exact(drawn.upper()) + " && " : "")
                + code.fill(
                        logarithmic
                                ? "log(u) + " + (extreme ? "log.bound" : "log(bound)")
                                        + " + log(proposal.density(x)) <= target(x)"
                                : "u * bound * proposal.density(x) <= target(x)");
        Formula proposal = Formula.of("x", method.proposal(), code);
        Formula uniform = code.isAuthorsFunction("runif")
                ? new Formula(code.fill("u"), code.fill("runif(1)"), Set.of(), null)
                : Formula.of(code.fill("u"), Parser.parse(Source.of("runif(1)")), code);
        return new Trial(
                method.order() == Order.PROPOSAL_FIRST ? List.of(proposal, uniform) : List.of(uniform, proposal),
                new Formula("", test, Set.of("x", uniform.name()), null),
                List.of(),
                List.of("x"),
                List.of());
    }
}

package org.sampler.report.script;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import org.sampler.expression.DistributionFunction.Kind;
import org.sampler.expression.Environment;
import org.sampler.expression.Vector;
import org.sampler.rejection.Batch;
import org.sampler.rejection.Plan;
import org.sampler.report.experiment.Names;
import org.sampler.syntax.Deparser;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Operator;

/** Writes one batch of a step: as vectorised R where that surely means the same, and with {@code mapply} elsewhere. */
final class BatchScript {

    private final Trial trial;
    private final Plan plan;
    private final Environment names;
    private final Code code;

    /** The variables drawn so far, which hold a value for each trial. */
    private final List<String> drawn = new ArrayList<>();

    BatchScript(Trial trial, Plan plan, Environment names, Code code) {
        this.trial = trial;
        this.plan = plan;
        this.names = names;
        this.code = code;
    }

    void write() {
        boolean bySamples = plan.unit() == Plan.Unit.SAMPLES;
        boolean shortfall = plan.batch().equals(Batch.SHORTFALL);
        String count = Long.toString(plan.count());
        String missing = code.fill(bySamples ? "%s - n.accepted" : "%s - n.proposals", count);
        String batch = Long.toString(plan.batch().size());
        code.line("size <- %s", shortfall ? missing : bySamples ? batch : code.fill("min(%s, %s)", batch, missing));
        trial.draws().forEach(draw -> draw(draw, code.fill("size")));
        String passing = trial.test() == null ? code.fill("seq_len(size)") : code.fill("which(%s)", test(trial.test()));
        boolean mayOvershoot = bySamples && !shortfall;
        code.line("chosen <- %s", mayOvershoot ? code.fill("head(%s, %s)", passing, missing) : passing);
        code.line("n.accepted <- n.accepted + length(chosen)");
        if (mayOvershoot) {
            code.line("if (n.accepted == %s) size <- max(chosen)  # later trials are not counted", count);
        }
        code.line("n.proposals <- n.proposals + size");
        trial.all().forEach(name -> code.line("trials$%s <- c(trials$%s, head(%s, size))", name, name, name));
        if (trial.then().isEmpty()) {
            trial.kept().forEach(name -> code.line("kept$%s <- c(kept$%s, %s[chosen])", name, name, name));
            return;
        }
        code.line("if (length(chosen) == 0) next");
        drawn.forEach(name -> code.line("%s <- %s[chosen]", name, name));
        trial.then().forEach(draw -> draw(draw, code.fill("length(chosen)")));
        trial.kept().forEach(name -> code.line("kept$%s <- c(kept$%s, %s)", name, name, name));
    }

    private void draw(Formula draw, String size) {
        String values;
        if (draw.expression() instanceof Expr.Call call && isOneDraw(call)) {
            List<Expr.Argument> arguments = new ArrayList<>(call.arguments());
            arguments.set(0, new Expr.Argument(call.at(), null, new Expr.Name(call.at(), "n")));
            values = Deparser.toR(new Expr.Call(call.at(), call.function(), arguments))
                    .replaceFirst("\\(n", Matcher.quoteReplacement("(" + size));
        } else {
            values = forEachTrial(
                    draw,
                    size,
                    trial.kept().contains(draw.name()) || draw.name().equals(code.fill("u")));
        }
        code.line("%s <- %s", draw.name(), values);
        drawn.add(draw.name());
    }

    private String test(Formula test) {
        String passed = forEachTrial(test, code.fill("size"), true);
        boolean logical = test.expression() == null
                || (test.expression() instanceof Expr.Binary binary
                        && binary.operator().isComparison());
        return logical ? passed : code.fill("as.logical(%s)", passed);
    }

    /** @param single whether each trial gives one number, so that they make a vector and not a list */
    private String forEachTrial(Formula formula, String size, boolean single) {
        String inputs = String.join(
                ", ", drawn.stream().filter(formula.reads()::contains).toList());
        if (inputs.isEmpty()) {
            return code.fill(
                    single ? "replicate(%s, %s)" : "replicate(%s, %s, simplify = FALSE)", size, formula.code());
        }
        if (formula.expression() != null && isElementwise(formula.expression())) {
            return formula.code();
        }
        return code.fill(
                single ? "mapply(function(%s) %s, %s)" : "Map(function(%s) %s, %s)", inputs, formula.code(), inputs);
    }

    /** Such as {@code rbinom(1, 10, p)}, whose count can be raised to draw for every trial at once. */
    private boolean isOneDraw(Expr.Call call) {
        return call.function() instanceof Expr.Name function
                && Names.isDistribution(function.name(), Kind.R)
                && !code.isAuthorsFunction(function.name())
                && !call.arguments().isEmpty()
                && Objects.requireNonNullElse(call.arguments().get(0).name(), "n")
                        .equals("n")
                && call.arguments().stream().skip(1).noneMatch(argument -> "n".equals(argument.name()))
                && call.arguments().get(0).value() instanceof Expr.Literal count
                && count.value() == 1
                && call.arguments().stream().allMatch(argument -> isElementwise(argument.value()));
    }

    /** Arithmetic and comparisons on single numbers. */
    private boolean isElementwise(Expr expression) {
        if (expression instanceof Expr.Name name) {
            return drawn.contains(name.name())
                    ? trial.kept().contains(name.name())
                    : names.find(name.name()).orElse(null) instanceof Vector value && value.length() == 1;
        }
        boolean recycles = expression instanceof Expr.Literal
                || expression instanceof Expr.Unary
                || (expression instanceof Expr.Binary binary
                        && !EnumSet.of(Operator.RANGE, Operator.AND_ALSO, Operator.OR_ELSE)
                                .contains(binary.operator()));
        return recycles && expression.children().stream().allMatch(this::isElementwise);
    }
}

package org.sampler.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.model.AcceptRejectSpec;
import org.sampler.model.ArsSpec;
import org.sampler.model.Draw;
import org.sampler.model.HullKind;
import org.sampler.model.RejectionSpec;
import org.sampler.model.Setting;
import org.sampler.model.Step;
import org.sampler.model.StepSpec;
import org.sampler.model.Target;
import org.sampler.rejection.Order;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.rejection.Randomness;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Parser;
import org.sampler.syntax.Position;
import org.sampler.syntax.Source;

/** Runs a file of {@code models/} through the library, so that the API and the plugin are timed on the same text. */
final class ModelFile {
    private final Map<String, Expr> settings = new LinkedHashMap<>();
    private final Environment names = new Environment();
    private final Step step;

    ModelFile(String name) throws IOException {
        this(Files.readAllLines(Path.of("models", name + ".properties")));
    }

    ModelFile(List<String> lines) {
        List<Draw> draws = new ArrayList<>();
        for (String line : lines) {
            String[] entry = line.split(" = ", 2);
            Expr value = parse(entry[1]);
            if (entry[0].startsWith("let.")) {
                names.define(entry[0].substring("let.".length()), new Evaluator(null).evaluate(value, names));
            } else if (entry[0].startsWith("run.draw.")) {
                draws.add(new Draw(entry[0].substring("run.draw.".length()), value));
            } else {
                settings.put(entry[0].substring("run.".length()), value);
            }
        }
        step = Step.of(spec(draws));
    }

    static Expr parse(String expression) {
        return Parser.parse(Source.of(expression));
    }

    /** The first column of this many proposals or samples, whichever the file counts. */
    double[] run(long count, Randomness randomness) {
        Plan plan = settings.containsKey("samples") ? Plan.samples(count) : Plan.proposals(count);
        return step.prepare(names)
                .run(plan, randomness, Progress.NONE)
                .columns()
                .values()
                .iterator()
                .next();
    }

    private StepSpec spec(List<Draw> draws) {
        Position at = settings.get("method").at();
        if (!draws.isEmpty()) {
            return new RejectionSpec(at, draws, settings.get("given"), List.of(), false);
        }
        boolean log = settings.containsKey("log-density");
        Target target = new Target(
                settings.get(log ? "log-density" : "density"),
                log ? Target.Scale.LOG_DENSITY : Target.Scale.DENSITY,
                number("lower", Double.NEGATIVE_INFINITY),
                number("upper", Double.POSITIVE_INFINITY));
        if (!settings.containsKey("proposal")) {
            return new ArsSpec(at, target, null, HullKind.TANGENTS);
        }
        return new AcceptRejectSpec(
                at,
                target,
                settings.get("proposal"),
                settings.get("proposal-density"),
                settings.containsKey("bound") ? new Setting(number("bound", Double.NaN), at) : null,
                Order.PROPOSAL_FIRST);
    }

    private double number(String key, double fallback) {
        return settings.containsKey(key) ? new Evaluator(null).number(settings.get(key), names) : fallback;
    }
}

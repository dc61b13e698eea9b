package org.sampler.report.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sampler.model.Draw;
import org.sampler.model.HullKind;
import org.sampler.model.Target;
import org.sampler.rejection.Order;
import org.sampler.rejection.Plan;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Suggestions;

/** Reads the keys of one step. */
final class StepReader {
    static final List<String> METHODS = List.of("rejection", "accept-reject", "envelope", "ars");

    private static final List<String> COMMON = List.of("method", "samples", "proposals", "patience", "export");
    private static final List<String> TARGET = List.of("log-density", "density", "lower", "upper");
    private static final List<String> RESULTS = List.of("n.proposals", "n.accepted", "all");

    private final Keys keys;

    private StepReader(Keys keys) {
        this.keys = keys;
    }

    static Statement.Step read(Keys keys) {
        return new StepReader(keys).step();
    }

    private Statement.Step step() {
        String word = keys.find("method").orElseThrow(this::noMethod).choice(METHODS.toArray(String[]::new));
        RNames.require(keys.name(), keys.at());
        Method method = switch (word) {
            case "rejection" -> rejection();
            case "accept-reject" -> acceptReject();
            default -> hull(word);
        };
        boolean export = keys.choice("export", "false", "true").equals("true");
        Optional<Entry> count = keys.oneOf("samples", "proposals");
        if (count.isEmpty() && (export || !word.equals("envelope"))) {
            throw keys.missing("samples", "how many draws to accept, or else add 'proposals', with how many to try");
        }
        return new Statement.Step(
                keys.at(), keys.name(), method, count.map(this::extent).orElse(null), export);
    }

    private ProblemException noMethod() {
        String guess = Suggestions.didYouMean(keys.name(), ExperimentReader.PREFIXES);
        Entry first = keys.entries().values().iterator().next();
        return new ProblemException(
                keys.at(),
                "unknown key '" + first.key() + "'" + (guess.isEmpty() ? "." : guess) + " If '" + keys.name()
                        + "' is a step, add '" + keys.name() + ".method' with one of " + String.join(", ", METHODS)
                        + "; a step's name has no dot");
    }

    private Extent extent(Entry count) {
        boolean shortfall = keys.find("batch")
                .filter(batch -> batch.word().equals("shortfall"))
                .isPresent();
        return new Extent(
                keys.has("samples") ? Plan.Unit.SAMPLES : Plan.Unit.PROPOSALS,
                count.expression(),
                keys.expression("patience"),
                shortfall ? null : keys.expression("batch"),
                shortfall);
    }

    private Method rejection() {
        allow("rejection", List.of(), "draw.NAME", "given", "then.NAME", "keep", "batch");
        List<Draw> draws = draws("draw.");
        if (draws.isEmpty()) {
            throw keys.missing("draw.NAME", "what to draw on each trial, such as runif(1)");
        }
        boolean keepAll = keys.choice("keep", "accepted", "all").equals("all");
        return new Method.Rejection(draws, keys.expression("given"), draws("then."), keepAll);
    }

    private List<Draw> draws(String kind) {
        List<Draw> draws = new ArrayList<>();
        keys.entries().forEach((key, entry) -> {
            if (key.startsWith(kind)) {
                String name = RNames.require(key.substring(kind.length()), entry.at());
                if (RESULTS.contains(name) || (kind.equals("then.") && keys.has("draw." + name))) {
                    throw new ProblemException(
                            entry.at(),
                            "the step already gives '" + keys.name() + "$" + name + "'; choose another name");
                }
                draws.add(new Draw(name, entry.expression()));
            }
        });
        return List.copyOf(draws);
    }

    private Method acceptReject() {
        allow("accept-reject", TARGET, "proposal", "proposal-density", "bound", "order", "batch");
        boolean proposalFirst =
                keys.choice("order", "proposal-first", "uniform-first").equals("proposal-first");
        return new Method.AcceptReject(
                target(),
                keys.require("proposal", "one draw, such as runif(1)").expression(),
                keys.require("proposal-density", "the proposal's density in x, such as dunif(x)")
                        .expression(),
                keys.expression("bound"),
                proposalFirst ? Order.PROPOSAL_FIRST : Order.UNIFORM_FIRST);
    }

    private Method hull(String word) {
        allow(word, TARGET, "points", "hull");
        boolean adaptive = word.equals("ars");
        if (!adaptive) {
            keys.require("points", "where the hull touches the density, such as seq(-2, 2, by = 0.5)");
        }
        String kind = adaptive ? keys.choice("hull", "tangents", "chords") : keys.choice("hull", "chords", "tangents");
        return new Method.Hull(
                adaptive,
                target(),
                keys.expression("points"),
                kind.equals("chords") ? HullKind.CHORDS : HullKind.TANGENTS);
    }

    private Density target() {
        Entry density = keys.oneOf("log-density", "density")
                .orElseThrow(
                        () -> keys.missing("log-density", "the target in x, such as -x^2/2, or else add 'density'"));
        return new Density(
                density.expression(),
                keys.has("density") ? Target.Scale.DENSITY : Target.Scale.LOG_DENSITY,
                keys.expression("lower"),
                keys.expression("upper"));
    }

    private void allow(String method, List<String> shared, String... own) {
        keys.allowOnly(
                method,
                Stream.of(shared, List.of(own), COMMON).flatMap(List::stream).toList());
    }
}

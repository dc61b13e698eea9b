package org.sampler.report.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.sampler.rejection.Order;
import org.sampler.rejection.Plan;
import org.sampler.report.experiment.Check;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Extent;
import org.sampler.report.experiment.Generator;
import org.sampler.report.experiment.Method;
import org.sampler.report.experiment.Statement;
import org.sampler.report.run.Dependencies;
import org.sampler.syntax.Deparser;

/**
 * The same model, drawing in another of the ways that R code commonly does.
 *
 * @param kind what sort of change it is
 * @param change what the author would do, to follow "would match"
 */
record Variant(String kind, String change, Experiment experiment) {
    private static final String BATCHING = "between batched and one-at-a-time draws";

    /** The variants that could change a check, those of the nearest step first. */
    static List<Variant> of(Experiment experiment, Dependencies dependencies, Check check) {
        List<Variant> variants = new ArrayList<>();
        if (dependencies.lastDraw(check.expressions()) < 0) {
            return variants;
        }
        if (experiment.generator() == Generator.FAST) {
            return List.of(new Variant("the generator", "with 'generator = r'", experiment.with(Generator.R)));
        }
        dependencies
                .otherSampleKind()
                .ifPresent(other -> variants.add(new Variant(
                        "the sample-kind", "with 'sample-kind = " + word(other) + "'", experiment.with(other))));
        BitSet needed = dependencies.of(check.expressions());
        for (int i = needed.length() - 1; i >= 0; i = needed.previousSetBit(i - 1)) {
            if (experiment.statements().get(i) instanceof Statement.Step step
                    && !(step.method() instanceof Method.Hull)) {
                variants.addAll(ofStep(experiment, i, step));
            }
        }
        return variants;
    }

    private static List<Variant> ofStep(Experiment experiment, int index, Statement.Step step) {
        List<Variant> variants = new ArrayList<>();
        Map<String, Extent> batchings = otherBatchings(step.name(), Objects.requireNonNull(step.extent()));
        batchings.forEach((change, extent) ->
                variants.add(new Variant(BATCHING, change, experiment.with(index, step.with(extent)))));
        if (step.method() instanceof Method.AcceptReject method) {
            Order other = method.order() == Order.PROPOSAL_FIRST ? Order.UNIFORM_FIRST : Order.PROPOSAL_FIRST;
            Statement.Step swapped = step.with(method.with(other));
            String reorder = "with '" + step.name() + ".order = " + word(other) + "'";
            variants.add(0, new Variant("the order", reorder, experiment.with(index, swapped)));
            batchings.forEach((change, extent) -> variants.add(
                    new Variant(BATCHING, reorder + " and " + change, experiment.with(index, swapped.with(extent)))));
        }
        return variants;
    }

    private static Map<String, Extent> otherBatchings(String step, Extent extent) {
        Map<String, Extent> others = new LinkedHashMap<>();
        String key = "'" + step + ".batch";
        if (extent.batched()) {
            others.put("without " + key + "', drawing one trial at a time", extent.withBatch(null, false));
        }
        if (!extent.shortfall() && extent.unit() == Plan.Unit.SAMPLES) {
            others.put("with " + key + " = shortfall'", extent.withBatch(null, true));
        }
        if (extent.batch() == null) {
            others.put(
                    "with " + key + " = " + Deparser.toR(extent.count()) + "'",
                    extent.withBatch(extent.count(), false));
        }
        return others;
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

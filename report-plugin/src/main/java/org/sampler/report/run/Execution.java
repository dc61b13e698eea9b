package org.sampler.report.run;

import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Fields;
import org.sampler.expression.Value;
import org.sampler.model.PreparedStep;
import org.sampler.model.Step;
import org.sampler.model.StepResult;
import org.sampler.random.FastStream;
import org.sampler.random.RStream;
import org.sampler.random.SampleKind;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.rejection.Randomness;
import org.sampler.report.experiment.Generator;
import org.sampler.report.experiment.Statement;

/** One pass over statements: the names defined so far, and the stream. */
final class Execution {
    private final Generator generator;
    private final SampleKind sampleKind;
    private final Environment names;
    private final int threads;
    private @Nullable RandomGenerator stream;
    private int seed;
    private int stepsSinceSeed;

    Execution(Generator generator, SampleKind sampleKind, Environment names, int threads) {
        this.generator = generator;
        this.sampleKind = sampleKind;
        this.names = names;
        this.threads = threads;
    }

    Environment names() {
        return names;
    }

    int seed() {
        return seed;
    }

    void reseed(int value) {
        seed = value;
        stepsSinceSeed = 0;
        // On the fast generator, the let lines share stream 0 and each step that draws has the next.
        stream = generator == Generator.R ? RStream.seeded(value, sampleKind) : FastStream.of(value, 0, 0);
    }

    void perform(Statement statement) {
        if (statement instanceof Statement.Seed line) {
            reseed(line.seed(names));
        } else if (statement instanceof Statement.Let let) {
            names.define(let.name(), new Evaluator(stream).evaluate(let.value(), names));
        } else if (statement instanceof Statement.Data data) {
            names.define(data.name(), Fields.of(new LinkedHashMap<String, Value>(data.columns())));
        } else if (statement instanceof Statement.Step step) {
            run(step, prepare(step), step.plan(names), Progress.NONE);
        }
    }

    PreparedStep prepare(Statement.Step step) {
        return Step.of(step.method().spec(step.at(), names)).prepare(names);
    }

    StepResult run(Statement.Step step, PreparedStep prepared, Plan plan, Progress progress) {
        StepResult result = prepared.run(plan, randomness(step), progress);
        names.define(step.name(), result.fields());
        return result;
    }

    private Randomness randomness(Statement.Step step) {
        if (step.extent() == null) {
            return Randomness.of(FastStream.seeded(0));
        }
        return generator == Generator.R
                ? Randomness.of(Objects.requireNonNull(stream, "a seed"))
                : Randomness.blocks(seed, ++stepsSinceSeed, threads);
    }
}

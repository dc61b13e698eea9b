package org.sampler.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.random.RStream;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.rejection.Randomness;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Parser;
import org.sampler.syntax.Position;
import org.sampler.syntax.Source;

/** The parts of a step, from text as a user types it. */
public final class Given {
    static final Position STEP = new Position("step", 1, 1);

    private Given() {}

    public static Expr expr(String text) {
        return Parser.parse(Source.of(text));
    }

    /** An expression whose problems are placed in a file named after its key. */
    static Expr expr(String key, String text) {
        return Parser.parse(new Source(text, offset -> new Position(key, 1, offset + 1)));
    }

    static double number(String text) {
        return new Evaluator(null).number(expr(text), names());
    }

    static Target target(Target.Scale scale, String text, String lower, String upper) {
        return new Target(expr("target", text), scale, number(lower), number(upper));
    }

    /** The data and functions of definitions.R. */
    public static Environment names() {
        Environment names = new Environment();
        for (String line : lines("definitions.R")) {
            String[] sides = line.split(" <- ", 2);
            names.define(sides[0], new Evaluator(null).evaluate(expr(sides[1]), names));
        }
        return names;
    }

    static PreparedStep prepared(StepSpec spec) {
        return Step.of(spec).prepare(names());
    }

    static StepResult run(StepSpec spec, Plan plan, Randomness randomness) {
        return prepared(spec).run(plan, randomness, Progress.NONE);
    }

    static Randomness r(int seed) {
        return Randomness.of(RStream.seeded(seed));
    }

    static Randomness fast(long seed) {
        return Randomness.blocks(seed, 0, 2);
    }

    /** The cells of a table, without its header. */
    static List<List<String>> rows(String resource) {
        return lines(resource).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t")))
                .toList();
    }

    public static List<String> lines(String resource) {
        try (InputStream in = Given.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package org.sampler.report.experiment;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.expression.Vector;
import org.sampler.rejection.Plan;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;

/** Something that an experiment does, in its turn. */
public sealed interface Statement {
    Position at();

    /** The name it defines. For a seed, its key. */
    String name();

    List<Expr> expressions();

    record Seed(Position at, String name, Expr value) implements Statement {
        @Override
        public List<Expr> expressions() {
            return List.of(value);
        }

        public int seed(Environment names) {
            return (int) Settings.whole(name, value, -Integer.MAX_VALUE, Integer.MAX_VALUE, names);
        }
    }

    /**
     * A CSV file.
     *
     * @param file its path from the experiments folder
     * @param columns those that hold only numbers, or only logical values
     * @param unusable why each other column cannot be used
     */
    record Data(Position at, String name, String file, Map<String, Vector> columns, Map<String, Problem> unusable)
            implements Statement {
        @Override
        public List<Expr> expressions() {
            return List.of();
        }
    }

    record Let(Position at, String name, Expr value) implements Statement {
        @Override
        public List<Expr> expressions() {
            return List.of(value);
        }
    }

    /**
     * A run of one sampling method.
     *
     * @param extent absent for an envelope that draws nothing
     */
    record Step(
            Position at,
            String name,
            Method method,
            @Nullable Extent extent,
            boolean export) implements Statement {
        @Override
        public List<Expr> expressions() {
            return Stream.concat(settings().stream(), method.formulas().stream())
                    .toList();
        }

        /** The expressions that are evaluated once, before the first trial. */
        List<Expr> settings() {
            return Stream.concat(method.settings().stream(), extent == null ? Stream.of() : extent.settings().stream())
                    .toList();
        }

        public Plan plan(Environment names) {
            boolean acceptsAll = method instanceof Method.Rejection rejection && rejection.given() == null;
            return extent == null ? Plan.samples(0) : extent.plan(names, acceptsAll);
        }

        public Step with(Method other) {
            return new Step(at, name, other, extent, export);
        }

        public Step with(Extent other) {
            return new Step(at, name, method, other, export);
        }
    }
}

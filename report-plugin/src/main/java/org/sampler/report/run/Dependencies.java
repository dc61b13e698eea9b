package org.sampler.report.run;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sampler.expression.Checker;
import org.sampler.random.SampleKind;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Generator;
import org.sampler.report.experiment.Names;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Expr;

/** Which statements each value rests on: through the names it uses, and through the stream. Statements go by index. */
public final class Dependencies {
    private final Experiment experiment;
    private final List<Statement> statements;
    private final Checker checker;
    private final Map<String, Integer> definitions = new HashMap<>();
    private final List<BitSet> direct = new ArrayList<>();
    private final BitSet drawing = new BitSet();
    private final BitSet seeds = new BitSet();

    public Dependencies(Experiment experiment) {
        this.experiment = experiment;
        statements = experiment.statements();
        checker = Names.of(experiment);
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            drawing.set(i, Names.draws(statement, checker));
            if (statement instanceof Statement.Seed) {
                seeds.set(i);
            } else {
                definitions.put(statement.name(), i);
            }
        }
        for (int i = 0; i < statements.size(); i++) {
            BitSet needed = named(statements.get(i).expressions());
            int leftTheStream = Math.max(drawing.previousSetBit(i - 1), seedAbove(i));
            if (drawing.get(i) && leftTheStream >= 0) {
                needed.set(leftTheStream);
            }
            direct.add(needed);
        }
    }

    /** The statements that must run before these expressions have their values. */
    public BitSet of(List<Expr> expressions) {
        BitSet all = new BitSet();
        BitSet pending = named(expressions);
        for (int i = pending.nextSetBit(0); i >= 0; i = pending.nextSetBit(0)) {
            all.set(i);
            pending.or(direct.get(i));
            pending.andNot(all);
        }
        return all;
    }

    public boolean draws(int statement) {
        return drawing.get(statement);
    }

    /** The last statement that draws for these expressions, or -1. */
    public int lastDraw(List<Expr> expressions) {
        BitSet needed = of(expressions);
        needed.and(drawing);
        return needed.length() - 1;
    }

    /** The seed line in force at a statement, or -1. */
    public int seedAbove(int statement) {
        return seeds.previousSetBit(statement);
    }

    /** The sample-kind that the experiment does not use, if that could change its draws. */
    public Optional<SampleKind> otherSampleKind() {
        SampleKind other = experiment.sampleKind() == SampleKind.ROUNDING ? SampleKind.REJECTION : SampleKind.ROUNDING;
        return Optional.of(other).filter(kind -> experiment.generator() == Generator.R && usesSample());
    }

    private boolean usesSample() {
        return statements.stream()
                .flatMap(statement -> statement.expressions().stream())
                .anyMatch(expression ->
                        checker.dependencies(expression).builtins().contains("sample"));
    }

    boolean draws(Expr expression) {
        return checker.draws(expression);
    }

    boolean defines(String name) {
        return definitions.containsKey(name);
    }

    /** The statements that must run again when these seeds change. */
    BitSet affectedBy(BitSet changed) {
        BitSet affected = (BitSet) changed.clone();
        int before;
        do {
            before = affected.cardinality();
            for (int i = 0; i < statements.size(); i++) {
                if (direct.get(i).intersects(affected)) {
                    affected.set(i);
                    // To draw again, its stream must be wound back to its seed.
                    if (drawing.get(i)) {
                        affected.set(seedAbove(i));
                    }
                }
            }
        } while (affected.cardinality() > before);
        return affected;
    }

    private BitSet named(List<Expr> expressions) {
        BitSet found = new BitSet();
        for (Expr expression : expressions) {
            for (String name : checker.dependencies(expression).globals()) {
                Integer definition = definitions.get(name);
                if (definition != null) {
                    found.set(definition);
                }
            }
        }
        return found;
    }
}

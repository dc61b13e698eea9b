package org.sampler.report.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sampler.random.SampleKind;
import org.sampler.syntax.Expr;

/**
 * One {@code .properties} file, read and checked. Absent texts are empty.
 *
 * @param file its path as messages show it
 * @param text the file as it was typed
 * @param statements what runs, in order
 */
public record Experiment(
        String name,
        String file,
        String text,
        String title,
        String description,
        String source,
        Generator generator,
        SampleKind sampleKind,
        List<Entry> entries,
        List<Statement> statements,
        List<Check> checks,
        List<Figure> figures) {

    public Experiment with(Generator other) {
        return new Experiment(
                name, file, text, title, description, source, other, sampleKind, entries, statements, checks, figures);
    }

    public Experiment with(SampleKind kind) {
        return new Experiment(
                name, file, text, title, description, source, generator, kind, entries, statements, checks, figures);
    }

    public Experiment with(List<Statement> others) {
        return new Experiment(
                name, file, text, title, description, source, generator, sampleKind, entries, others, checks, figures);
    }

    /** This experiment with another statement at one place. */
    public Experiment with(int index, Statement replacement) {
        List<Statement> others = new ArrayList<>(statements);
        others.set(index, replacement);
        return with(List.copyOf(others));
    }

    public List<Statement.Step> steps() {
        return statements.stream()
                .filter(Statement.Step.class::isInstance)
                .map(Statement.Step.class::cast)
                .toList();
    }

    /** Every {@code a$b} in its statements and checks. */
    public Stream<Expr.Field> fieldsRead() {
        return Stream.concat(
                        statements.stream().flatMap(statement -> statement.expressions().stream()),
                        checks.stream().flatMap(check -> check.expressions().stream()))
                .flatMap(Experiment::parts)
                .filter(Expr.Field.class::isInstance)
                .map(Expr.Field.class::cast);
    }

    /** An expression and all those inside it. */
    static Stream<Expr> parts(Expr expression) {
        return Stream.concat(
                Stream.of(expression), expression.children().stream().flatMap(Experiment::parts));
    }
}

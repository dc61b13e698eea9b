package org.sampler.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;
import org.sampler.random.RStream;
import org.sampler.syntax.Expr;

/** One line of {@code vectors.txt}, on R's stream. */
@State(Scope.Thread)
public class Vectors {
    @Param("0")
    public int line;

    @Param("10000000")
    public int count;

    private final Evaluator evaluator = new Evaluator(RStream.seeded(1));
    private final Environment names = new Environment();
    private Expr expression;

    @Setup
    public void read() throws IOException {
        names.define("n", Vector.of(count));
        names.define("u", evaluator.evaluate(ModelFile.parse("runif(n)"), names));
        names.define("k", evaluator.evaluate(ModelFile.parse("rev(seq_len(n))"), names));
        expression = ModelFile.parse(Files.readAllLines(Path.of("vectors.txt")).get(line));
    }

    @Benchmark
    public Value evaluate() {
        return evaluator.evaluate(expression, names);
    }
}

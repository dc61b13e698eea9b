package org.sampler.expression;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.sampler.math.Decimals;
import org.sampler.random.RStream;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Parser;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Source;

/** What R gave for one expression after {@code set.seed(1)}. See record.R. */
record Recorded(String text, String type, List<Double> values, double nextUniform) {
    static List<String> lines(String resource) {
        try (InputStream in = Recorded.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Recorded> read(String resource) {
        return lines(resource).stream()
                .map(line -> line.split("\t", -1))
                .map(cells -> new Recorded(
                        cells[0], cells[1], numbers(cells[2]), cells[3].isEmpty() ? 0 : Double.parseDouble(cells[3])))
                .toList();
    }

    private static List<Double> numbers(String text) {
        return text.isEmpty()
                ? List.of()
                : Arrays.stream(text.replace("Inf", "Infinity").split(" "))
                        .map(Double::valueOf)
                        .toList();
    }

    /**
     * How our value, its type or the stream's position differs from R's.
     *
     * @throws ProblemException if we refuse the expression
     */
    Optional<String> difference() {
        RStream stream = RStream.seeded(1);
        Expr expr = Parser.parse(Source.of(text));
        Vector ours = (Vector) new Evaluator(stream).evaluate(expr, new Environment());
        if (!ours.type().name().equalsIgnoreCase(type) || ours.length() != values.size()) {
            return Optional.of(
                    text + ": R has " + values.size() + " " + type + ", we have " + ours.length() + " " + ours.type());
        }
        for (int i = 0; i < values.size(); i++) {
            if (!near(ours.get(i), values.get(i))) {
                return Optional.of(text + ": at " + (i + 1) + " R has " + Decimals.exact(values.get(i)) + ", we have "
                        + Decimals.exact(ours.get(i)));
            }
        }
        return near(stream.nextDouble(), nextUniform)
                ? Optional.empty()
                : Optional.of(text + ": the stream is elsewhere");
    }

    private static boolean near(double ours, double theirs) {
        return Double.isFinite(theirs)
                ? Math.abs(ours - theirs) <= 1e-11 * Math.abs(theirs) + 1e-15
                : Double.compare(ours, theirs) == 0;
    }
}

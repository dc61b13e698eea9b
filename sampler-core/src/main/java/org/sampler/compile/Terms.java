package org.sampler.compile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sampler.compile.Term.Known;
import org.sampler.compile.Term.Numbers;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;
import org.sampler.stats.Summaries;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Type;

/** Converts terms from one form to another, and hands them to the interpreter. */
final class Terms {
    private static final int LONGEST_SCANNED = 100_000;

    private final Code code;
    private final Map<Operand, Comparison> comparisons = new HashMap<>();

    Terms(Code code) {
        this.code = code;
    }

    /** The site's result, or null unless every operand is known and it succeeds without drawing. */
    static @Nullable Known fold(Site site, List<? extends Term> operands) {
        Value[] values = new Value[operands.size()];
        boolean literal = true;
        for (int i = 0; i < values.length; i++) {
            if (!(operands.get(i) instanceof Known known)) {
                return null;
            }
            values[i] = known.value();
            literal &= known.literal();
        }
        try {
            return new Known(site.apply(new Evaluator(null), values), literal);
        } catch (ProblemException e) {
            return null; // It is only an error if a trial comes this way.
        }
    }

    Numbers numbers(Term term) {
        if (term instanceof Numbers numbers) {
            return numbers;
        }
        if (!(term instanceof Known known && known.value() instanceof Vector vector)) {
            throw new Unsupported("a value that is not numbers");
        }
        requirePlain(vector);
        Operand values = vector.length() != 1
                ? code.input(vector.toArray(), double[].class)
                : known.literal() ? Operand.of(vector.get(0)) : code.input(vector.get(0), double.class);
        boolean bounded = vector.type() != Type.LOGICAL && vector.length() <= LONGEST_SCANNED;
        return new Numbers(values, vector.type())
                .atLeast(bounded ? Summaries.min(vector.toArray()) : Double.NEGATIVE_INFINITY);
    }

    private static void requirePlain(Value value) {
        if (value instanceof Vector vector
                && (vector.isMatrix() || vector.levels().isPresent())) {
            throw new Unsupported("a matrix or table");
        }
    }

    /** As a double[], even if it is one number. */
    Numbers array(Term term) {
        Numbers numbers = numbers(term);
        if (!numbers.isScalar()) {
            return numbers;
        }
        Operand slopes = numbers.slopes();
        return new Numbers(
                wrap(numbers.values()), numbers.type(), slopes == null ? null : wrap(slopes), numbers.least());
    }

    private Operand wrap(Operand scalar) {
        Operand array = code.buffer(Operand.of(1));
        code.store(array, Operand.of(0), scalar);
        return array;
    }

    /** The slopes, as zeros if there are none. */
    Operand slopes(Numbers numbers) {
        Operand slopes = numbers.slopes();
        return slopes != null
                ? slopes
                : numbers.isScalar() ? Operand.of(0.0) : code.buffer(code.length(numbers.values()));
    }

    /** One element of an array, counting from 0; a scalar stands for all its elements. */
    Numbers element(Numbers numbers, Operand index, boolean recycling) {
        if (numbers.isScalar()) {
            return numbers;
        }
        Operand slopes = numbers.slopes();
        return new Numbers(
                load(numbers.values(), index, recycling),
                numbers.type(),
                slopes == null ? null : load(slopes, index, recycling),
                numbers.least());
    }

    private Operand load(Operand array, Operand index, boolean recycling) {
        return recycling ? code.call(Support.class, "recycled", array, index) : code.load(array, index);
    }

    /** As a double. Any other length goes to the site, with these operands, to be refused. */
    Numbers single(Term term, Site site, Term... operands) {
        Numbers numbers = numbers(term);
        if (!numbers.isScalar()) {
            refuseIf(code.call(Support.class, "isNotSingle", numbers.values()), site, operands);
        }
        return element(numbers, Operand.of(0), false);
    }

    /** As a boolean. NaN and other lengths go to the site, with these operands, to be refused. */
    Operand holds(Term condition, Site site, Term... operands) {
        Operand value = single(condition, site, operands).values();
        Comparison source = comparisons.get(value);
        refuseIf(source != null ? source.isNaN(code) : code.call(Double.class, "isNaN", value), site, operands);
        return source != null ? source.isTrue(code) : code.call(Support.class, "isTrue", value);
    }

    /** Tells {@link #holds} where a logical value came from. */
    void note(Operand value, Comparison source) {
        comparisons.put(value, source);
    }

    void refuseIf(Operand condition, Site site, Term... operands) {
        code.when(condition, () -> code.invoke(handOver(site, List.of(operands), false), "run"));
    }

    /**
     * Has the interpreter compute a vector.
     *
     * @param random null unless the site draws
     * @param rule null if the result has no slope
     */
    Numbers interpret(Site site, List<? extends Term> operands, @Nullable Operand random, @Nullable VectorSlopes rule) {
        Operand handover = handOver(site, operands, rule != null);
        Operand values = random == null ? code.invoke(handover, "run") : code.invoke(handover, "draw", random);
        Operand slopes = rule == null ? null : code.invoke(handover, "slopes", code.input(rule, VectorSlopes.class));
        return new Numbers(values, code.invoke(handover, "type"), slopes);
    }

    private Operand handOver(Site site, List<? extends Term> operands, boolean withSlopes) {
        Operand handover = code.call(Handover.class, "to", code.input(site, Site.class), Operand.of(operands.size()));
        for (Term operand : operands) {
            if (operand instanceof Known known) {
                requirePlain(known.value());
                code.invoke(handover, "addValue", code.input(known.value(), Value.class));
            } else {
                Numbers numbers = numbers(operand);
                code.invoke(handover, numbers.isScalar() ? "addScalar" : "addArray", numbers.values(), numbers.type());
                if (withSlopes && numbers.slopes() != null) {
                    code.invoke(handover, "addSlopes", slopes(array(numbers)));
                }
            }
        }
        return handover;
    }

    static boolean anySlope(List<? extends Term> terms) {
        for (Term term : terms) {
            if (term instanceof Numbers numbers && numbers.slopes() != null) {
                return true;
            }
        }
        return false;
    }
}

package org.sampler.compile;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.sampler.compile.Term.Known;
import org.sampler.compile.Term.Numbers;
import org.sampler.distribution.Sampler;
import org.sampler.distribution.Sampling;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Value;
import org.sampler.expression.Vector;
import org.sampler.random.FastStream;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Type;

/** Lowers {@code sample} with known arguments, when each pick is independent of the others. */
final class Samples {
    private static final int LARGEST_REHEARSED = 100_000;

    private final Lowering lowering;
    private final BuiltinCall call;
    private final List<Term> arguments;

    Samples(Lowering lowering, BuiltinCall call, List<Term> arguments) {
        this.lowering = lowering;
        this.call = call;
        this.arguments = arguments;
    }

    /** Null for any other use. */
    @Nullable
    Term lower() {
        Vector rehearsal = rehearse();
        boolean replace =
                rehearsal != null && call.has("replace") && known("replace").get(0) != 0;
        if (rehearsal == null || (rehearsal.length() != 1 && !replace)) {
            return null;
        }
        Vector x = known("x");
        // As in R, one number n stands for 1:n.
        boolean counts = x.length() == 1 && x.type() != Type.LOGICAL && x.get(0) >= 1 && Double.isFinite(x.get(0));
        long size = counts ? (long) x.get(0) : x.length();
        Sampler index = call.has("prob") ? Sampling.weighted(known("prob").toArray(), replace) : new Even(size);
        Numbers population = counts ? null : lowering.terms.array(new Known(x, false));
        if (rehearsal.length() == 1) {
            return pick(index, population, rehearsal.type());
        }
        return lowering.elementwise.fill(
                lowering.code.input(rehearsal.length(), int.class),
                false,
                List.of(),
                Types.of(rehearsal.type()),
                none -> pick(index, population, rehearsal.type()));
    }

    private record Even(long size) implements Sampler {
        @Override
        public double sample(RandomGenerator random) {
            return (double) random.nextLong(size);
        }
    }

    /** One call on a private stream shows that the arguments are valid, and the result's length and type. */
    private @Nullable Vector rehearse() {
        Value[] values = new Value[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            if (!(arguments.get(i) instanceof Known known)) {
                return null;
            }
            values[i] = known.value();
        }
        if (call.has("size") && !(Term.knownNumber(arguments.get(call.indexOf("size"))) <= LARGEST_REHEARSED)) {
            return null;
        }
        try {
            Vector rehearsal = (Vector) call.site().apply(new Evaluator(FastStream.seeded(0)), values);
            return rehearsal.length() == 0 ? null : rehearsal;
        } catch (ProblemException e) {
            return null;
        }
    }

    private Vector known(String parameter) {
        return (Vector) ((Known) arguments.get(call.indexOf(parameter))).value();
    }

    private Numbers pick(Sampler index, @Nullable Numbers population, Type type) {
        Code code = lowering.code;
        Operand picked = code.invoke(code.input(index, Sampler.class), "sample", lowering.random());
        return population == null
                ? new Numbers(code.compute(double.class, Opcodes.DADD, picked, Operand.of(1.0)), type).atLeast(1)
                : lowering.terms.element(population, code.compute(int.class, Opcodes.D2I, picked), false);
    }
}

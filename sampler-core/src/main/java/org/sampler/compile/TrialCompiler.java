package org.sampler.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sampler.compile.Term.Known;
import org.sampler.compile.Term.Numbers;
import org.sampler.expression.Environment;
import org.sampler.rejection.Trial;
import org.sampler.syntax.Expr;

/** Makes the trials of one model. It is thread-safe, and reuses its class for other values of the model's names. */
public final class TrialCompiler {
    /** What a trial must have in common with the interpreter's. */
    public enum Fidelity {
        /** Every draw, bit for bit. */
        DRAWS,
        /** The distribution of all trials. */
        DISTRIBUTION,
        /** The chance of acceptance, and the distribution of accepted trials. */
        ACCEPTED_DISTRIBUTION
    }

    private static final Operand SELF = new Operand.Self(CompiledTrial.class);

    private final Model model;
    private final Loader loader = new Loader();

    public TrialCompiler(Model model) {
        this.model = model;
    }

    public Supplier<? extends Trial> interpreted(Environment names) {
        return () -> new InterpretedTrial(model, names);
    }

    /** Generated code, or the interpreter if the model does something that only it can. */
    public Supplier<? extends Trial> compiled(Environment names, Fidelity fidelity) {
        try {
            return generated(names, fidelity);
        } catch (Unsupported e) {
            return interpreted(names);
        }
    }

    int classes() {
        return loader.classes();
    }

    Supplier<CompiledTrial> generated(Environment names, Fidelity fidelity) {
        Match match = fidelity == Fidelity.DRAWS ? null : new Match(model, names, fidelity == Fidelity.DISTRIBUTION);
        Stages stages = new Stages(names, match);
        Code code = stages.code;
        List<List<Instruction>> draws = new ArrayList<>();
        List<Instruction> attempt = new ArrayList<>();
        for (int index = 0; index < model.draws().size(); index++) {
            draws.add(stages.draw(index));
            attempt.addAll(draws.get(index));
        }
        Operand[] holds = new Operand[1];
        List<Instruction> test = code.block(() -> holds[0] = stages.test(model.given()));
        attempt.addAll(test);
        for (int index = draws.size(); index < model.size(); index++) {
            draws.add(stages.draw(index));
        }
        List<Instruction> draw = code.block(() -> {
            for (int index = 0; index < draws.size(); index++) {
                Operand chosen =
                        code.call(CompiledTrial.class, "isDraw", new Operand.Argument(int.class), Operand.of(index));
                code.branch(chosen, draws.get(index), List.of());
            }
        });
        // With the loop in the class itself, the JIT takes what no trial changes out of it.
        Operand most = new Operand.Argument(int.class);
        Operand.Local failed = code.local(int.class);
        attempt.add(new Instruction.Branch(holds[0], List.of(new Instruction.Return(failed)), List.of()));
        List<Instruction> failures = new ArrayList<>(stages.knownTypes);
        failures.add(new Instruction.Loop(failed, most, attempt));
        draw.addAll(stages.knownTypes);
        return loader.load(
                CompiledTrial.class,
                code,
                List.of(
                        new Body(Code.method(CompiledTrial.class, "draw", 2), draw, null),
                        new Body(Code.method(CompiledTrial.class, "test", 1), test, holds[0]),
                        new Body(Code.method(CompiledTrial.class, "failures", 2), failures, most)));
    }

    /** Lowers the draws and the test so that each can run alone, as a batch needs. */
    private final class Stages {
        final Lowering lowering = new Lowering(true);
        final Code code = lowering.code;
        final List<Term> drawn = new ArrayList<>();
        /** Sets the types that are the same in every trial. */
        final List<Instruction> knownTypes = new ArrayList<>();

        final Environment names;
        final @Nullable Match match;

        Stages(Environment names, @Nullable Match match) {
            this.names = names;
            this.match = match;
            code.input(model, Model.class);
        }

        List<Instruction> draw(int index) {
            return code.block(() -> {
                Term term = lower(model.draw(index).value());
                Numbers numbers = lowering.terms.numbers(term);
                code.invoke(SELF, numbers.isScalar() ? "setScalar" : "setArray", Operand.of(index), numbers.values());
                Runnable setType = () -> code.invoke(SELF, "setType", Operand.of(index), numbers.type());
                if (numbers.type() instanceof Operand.Immediate) {
                    code.into(knownTypes, setType);
                } else {
                    setType.run();
                }
                drawn.add(term);
            });
        }

        Operand test(@Nullable Expr given) {
            if (given == null) {
                return Operand.of(true);
            }
            Term condition = lower(given);
            return lowering.terms.holds(condition, Site.ofCondition(given), condition);
        }

        private Term lower(Expr expr) {
            Scope scope = Scope.of(names);
            for (String name : Names.freeIn(expr)) {
                for (int index = 0; index < drawn.size(); index++) {
                    if (model.draw(index).name().equals(name)) {
                        scope.define(name, drawn.get(index) instanceof Known known ? known : reload(index));
                    }
                }
            }
            return lowering.lowerWhole(expr, scope, match);
        }

        private Numbers reload(int index) {
            Numbers numbers = (Numbers) drawn.get(index);
            return new Numbers(
                    code.invoke(SELF, numbers.isScalar() ? "scalar" : "array", Operand.of(index)),
                    numbers.type() instanceof Operand.Immediate
                            ? numbers.type()
                            : code.invoke(SELF, "type", Operand.of(index)),
                    null,
                    numbers.least());
        }
    }
}

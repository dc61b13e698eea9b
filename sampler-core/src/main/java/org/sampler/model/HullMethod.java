package org.sampler.model;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sampler.compile.FormulaCompiler;
import org.sampler.envelope.HullSampler;
import org.sampler.envelope.RefusalException;
import org.sampler.expression.Environment;
import org.sampler.math.Decimals;
import org.sampler.math.Elementary;
import org.sampler.rejection.Plan;
import org.sampler.rejection.Progress;
import org.sampler.rejection.Randomness;
import org.sampler.rejection.RejectionException;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;

/** Runs envelope and ARS steps. */
final class HullMethod implements Method {
    /** Below this, a density has too few digits to divide by. */
    private static final double LEAST_DENSITY = 1e-290;

    private final Position at;
    private final Target target;
    private final @Nullable Points points;
    private final HullKind kind;
    private final boolean adaptive;
    private final FormulaCompiler compiler;

    HullMethod(Position at, Target target, @Nullable Points points, HullKind kind, boolean adaptive) {
        this.at = at;
        this.target = target;
        this.points = points;
        this.kind = kind;
        this.adaptive = adaptive;
        this.compiler = new FormulaCompiler(target.expression());
    }

    @Override
    public List<Expr> expressions() {
        return List.of(target.expression());
    }

    @Override
    public PreparedStep prepare(Environment names) {
        return new Prepared(names);
    }

    /** Far probes may leave a parameter's range where there is no mass. The hull judges whether that matters. */
    private static double orNaN(DoubleUnaryOperator function, double x) {
        try {
            return function.applyAsDouble(x);
        } catch (ProblemException e) {
            return Double.NaN;
        }
    }

    private final class Prepared implements PreparedStep {
        private final DoubleUnaryOperator formula;
        private final @Nullable DoubleUnaryOperator derivative;
        private final HullSampler start;

        Prepared(Environment names) {
            formula = compiler.function(names);
            derivative = kind == HullKind.TANGENTS ? derivative(names) : null;
            start = start(Landmarks.of(expressions(), names));
        }

        /** Null for ARS to use chords, which sample as exactly. A fixed envelope must be the one asked for. */
        private @Nullable DoubleUnaryOperator derivative(Environment names) {
            try {
                return compiler.derivative(names);
            } catch (ProblemException e) {
                if (adaptive) {
                    return null;
                }
                // A formula that cannot be evaluated at all has a better error than that it has no derivative.
                throw failureAt(Math.max(target.lower(), Math.min(target.upper(), 0.5)))
                        .orElse(e);
            }
        }

        private Optional<ProblemException> failureAt(double x) {
            try {
                double unused = formula.applyAsDouble(x);
                return Optional.empty();
            } catch (ProblemException e) {
                return Optional.of(e);
            }
        }

        private double logDensity(double x) {
            double value = orNaN(formula, x);
            return target.scale() == Target.Scale.LOG_DENSITY ? value : Elementary.log(value);
        }

        private double slope(DoubleUnaryOperator derivative, double x) {
            double divisor = target.scale() == Target.Scale.LOG_DENSITY ? 1 : orNaN(formula, x);
            return divisor > LEAST_DENSITY ? orNaN(derivative, x) / divisor : Double.NaN;
        }

        private HullSampler start(double[] landmarks) {
            try {
                DoubleUnaryOperator tangents = derivative;
                var shape = org.sampler.envelope.Target.of(this::logDensity)
                        .on(target.lower(), target.upper())
                        .withHints(landmarks);
                shape = tangents == null ? shape : shape.withSlope(x -> slope(tangents, x));
                double[] given = points == null ? new double[0] : points.values();
                return adaptive ? HullSampler.adaptive(shape, given) : HullSampler.fixed(shape, given);
            } catch (RefusalException e) {
                throw located(e);
            }
        }

        @Override
        public StepResult run(Plan plan, Randomness randomness, Progress progress) {
            HullSampler sampler = start.fresh();
            try {
                HullRun run = new HullRun(sampler.patience(plan.patience()), plan, progress);
                double[] x = run.draw(randomness);
                return new HullResult(
                        x,
                        run.counts(),
                        adaptive,
                        derivative == null ? HullKind.CHORDS : HullKind.TANGENTS,
                        this::logDensity,
                        sampler.hull(),
                        sampler.history());
            } catch (RefusalException e) {
                throw located(e);
            } catch (RejectionException e) {
                throw new ProblemException(at, e.explanation());
            }
        }

        private ProblemException located(RefusalException refusal) {
            if (refusal.reason() == RefusalException.Reason.NOT_A_NUMBER) {
                Optional<ProblemException> failure = failureAt(refusal.x());
                if (failure.isPresent()) {
                    Problem cause = failure.get().problems().get(0);
                    return new ProblemException(
                            cause.at(),
                            cause.message() + " (at x = " + Decimals.format(refusal.x())
                                    + "; if the target has no mass there, set lower and upper)");
                }
                if (target.scale() == Target.Scale.DENSITY && formula.applyAsDouble(refusal.x()) < 0) {
                    return new ProblemException(
                            target.expression().at(),
                            "the density is negative at x = " + Decimals.format(refusal.x())
                                    + "; set lower and upper to leave that x out, or give a logarithm as log-density");
                }
            }
            Position place = switch (refusal.reason()) {
                case BAD_POINTS -> points == null ? at : points.at();
                case EMPTY_SUPPORT, OUT_OF_PATIENCE -> at;
                default -> target.expression().at();
            };
            return new ProblemException(place, String.valueOf(refusal.getMessage()));
        }
    }
}

package org.sampler.report.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.expression.Evaluator;
import org.sampler.model.AcceptRejectSpec;
import org.sampler.model.ArsSpec;
import org.sampler.model.Draw;
import org.sampler.model.EnvelopeSpec;
import org.sampler.model.HullKind;
import org.sampler.model.Points;
import org.sampler.model.RejectionSpec;
import org.sampler.model.Setting;
import org.sampler.model.StepSpec;
import org.sampler.rejection.Order;
import org.sampler.stats.Summaries;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/** A step's method with the keys particular to it. */
public sealed interface Method {
    /** Its name in a file. */
    String word();

    /** The expressions that are evaluated once, before the first trial. */
    List<Expr> settings();

    /** The expressions that are evaluated on each trial. */
    List<Expr> formulas();

    /** The method with its settings evaluated. */
    StepSpec spec(Position at, Environment names);

    record Rejection(List<Draw> draws, @Nullable Expr given, List<Draw> then, boolean keepAll) implements Method {
        @Override
        public String word() {
            return "rejection";
        }

        /** The names of its draws, in order. */
        public Stream<String> variables() {
            return Stream.concat(draws.stream(), then.stream()).map(Draw::name);
        }

        @Override
        public List<Expr> settings() {
            return List.of();
        }

        @Override
        public List<Expr> formulas() {
            List<Expr> formulas = new ArrayList<>(Settings.present(given));
            Stream.concat(draws.stream(), then.stream()).forEach(draw -> formulas.add(draw.value()));
            return formulas;
        }

        @Override
        public StepSpec spec(Position at, Environment names) {
            return new RejectionSpec(at, draws, given, then, keepAll);
        }
    }

    record AcceptReject(
            Density target,
            Expr proposal,
            Expr proposalDensity,
            @Nullable Expr bound,
            Order order) implements Method {
        @Override
        public String word() {
            return "accept-reject";
        }

        @Override
        public List<Expr> settings() {
            return Settings.present(target.lower(), target.upper(), bound);
        }

        @Override
        public List<Expr> formulas() {
            return List.of(target.expression(), proposal, proposalDensity);
        }

        @Override
        public StepSpec spec(Position at, Environment names) {
            Setting given = bound == null ? null : new Setting(Settings.number(bound, names), bound.at());
            return new AcceptRejectSpec(at, target.onWholeLine(names), proposal, proposalDensity, given, order);
        }

        public AcceptReject with(Order other) {
            return new AcceptReject(target, proposal, proposalDensity, bound, other);
        }
    }

    /** A fixed {@code envelope}, or {@code ars} when adaptive. A fixed one always has points. */
    record Hull(boolean adaptive, Density target, @Nullable Expr points, HullKind kind) implements Method {
        @Override
        public String word() {
            return adaptive ? "ars" : "envelope";
        }

        @Override
        public List<Expr> settings() {
            return Settings.present(target.lower(), target.upper(), points);
        }

        @Override
        public List<Expr> formulas() {
            return List.of(target.expression());
        }

        @Override
        public StepSpec spec(Position at, Environment names) {
            if (points == null) {
                return new ArsSpec(at, target.onWholeLine(names), null, kind);
            }
            double[] xs = new Evaluator(null).vector(points, names).toArray();
            if (xs.length == 0 || !Arrays.stream(xs).allMatch(Double::isFinite)) {
                throw new ProblemException(
                        points.at(), "'points' must be finite numbers, such as seq(-2, 2, by = 0.5)");
            }
            Points given = new Points(xs, points.at());
            return adaptive
                    ? new ArsSpec(at, target.onWholeLine(names), given, kind)
                    : new EnvelopeSpec(at, target.within(Summaries.min(xs), Summaries.max(xs), names), given, kind);
        }
    }
}

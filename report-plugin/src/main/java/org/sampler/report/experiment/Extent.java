package org.sampler.report.experiment;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.rejection.Batch;
import org.sampler.rejection.Heap;
import org.sampler.rejection.Plan;
import org.sampler.rejection.RejectionException;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;

/**
 * How long a step runs, and in what order it draws.
 *
 * @param batch the size of a batch, when that is fixed
 * @param shortfall whether each batch holds as many trials as there are samples missing
 */
public record Extent(
        Plan.Unit unit,
        Expr count,
        @Nullable Expr patience,
        @Nullable Expr batch,
        boolean shortfall) {
    public boolean batched() {
        return shortfall || batch != null;
    }

    public Extent withBatch(@Nullable Expr size, boolean byShortfall) {
        return new Extent(unit, count, patience, size, byShortfall);
    }

    List<Expr> settings() {
        return Settings.present(count, patience, batch);
    }

    Plan plan(Environment names, boolean acceptsAll) {
        String key = unit.name().toLowerCase(Locale.ROOT);
        long size = positive(key, count, names);
        if (acceptsAll || unit == Plan.Unit.SAMPLES) {
            requireRoom(size);
        }
        return new Plan(
                unit,
                size,
                batch != null ? Batch.of(positive("batch", batch, names)) : shortfall ? Batch.SHORTFALL : Batch.NONE,
                patience == null ? Plan.DEFAULT_PATIENCE : positive("patience", patience, names));
    }

    private void requireRoom(long samples) {
        try {
            Heap.require(samples, 1, "samples");
        } catch (RejectionException e) {
            throw new ProblemException(count.at(), e.explanation());
        }
    }

    private static long positive(String key, Expr setting, Environment names) {
        return Settings.whole(key, setting, 1, Settings.MOST, names);
    }
}

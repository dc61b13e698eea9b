package org.sampler.report.experiment;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sampler.expression.Environment;
import org.sampler.rejection.Batch;
import org.sampler.rejection.Plan;
import org.sampler.syntax.Expr;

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

    Plan plan(Environment names) {
        return new Plan(
                unit,
                positive(unit.name().toLowerCase(Locale.ROOT), count, names),
                batch != null ? Batch.of(positive("batch", batch, names)) : shortfall ? Batch.SHORTFALL : Batch.NONE,
                patience == null ? Plan.DEFAULT_PATIENCE : positive("patience", patience, names));
    }

    private static long positive(String key, Expr setting, Environment names) {
        return Settings.whole(key, setting, 1, Settings.MOST, names);
    }
}

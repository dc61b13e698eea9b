package org.sampler.report.figure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sampler.report.figure.chart.Ink;
import org.sampler.report.figure.chart.Pen;
import org.sampler.report.figure.chart.Symbol;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;

/** One panel as the author described it. What is null is left to its layers. */
record PanelSpec(
        List<LayerSpec> layers,
        String main,
        @Nullable String xlab,
        @Nullable String ylab,
        @Nullable Expr xlim,
        @Nullable Expr ylim,
        boolean logX,
        boolean logY) {

    private static final List<Ink> INKS = List.of(Ink.BLUE, Ink.ORANGE, Ink.GREEN, Ink.PURPLE, Ink.GREY);
    private static final List<Pen> PENS = List.of(Pen.SOLID, Pen.DASHED, Pen.DOTTED, Pen.DASH_DOT);

    private static final List<Symbol> SYMBOLS = List.of(Symbol.values());

    Position at() {
        return layers.get(0).call().at();
    }

    List<LayerSpec> looking(Kind.Look look) {
        return layers.stream().filter(layer -> layer.kind().look == look).toList();
    }

    /** Views of steps use the first three inks. The first reference line takes none. */
    Ink ink(LayerSpec layer) {
        List<LayerSpec> rules = looking(Kind.Look.RULE);
        if (rules.indexOf(layer) == 0) {
            return Ink.TEXT;
        }
        int taken = looking(Kind.Look.VIEW).isEmpty() ? 0 : 2;
        int rulesBefore = !rules.isEmpty() && layers.indexOf(rules.get(0)) < layers.indexOf(layer) ? 1 : 0;
        return INKS.get((taken + layers.indexOf(layer) - rulesBefore) % INKS.size());
    }

    Pen pen(LayerSpec layer) {
        if (layer.kind().look == Kind.Look.RULE) {
            return rank(layer) % 2 == 0 ? Pen.THIN_DASHED : Pen.THIN;
        }
        return unused(PENS, layer);
    }

    Symbol symbol(LayerSpec layer) {
        return unused(SYMBOLS, layer);
    }

    /** A view of a step takes the first two styles. */
    private <T> T unused(List<T> styles, LayerSpec layer) {
        return styles.get((2 * looking(Kind.Look.VIEW).size() + rank(layer)) % styles.size());
    }

    /** How many layers of the same look come before this one. */
    int rank(LayerSpec layer) {
        return looking(layer.kind().look).indexOf(layer);
    }
}

package org.sampler.report.figure;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sampler.report.experiment.Entry;
import org.sampler.report.experiment.Figure;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Source;
import org.sampler.syntax.Suggestions;

/** A figure as the author described it. An empty caption or alt text is left to the panels. */
record FigureSpec(String name, String caption, String alt, List<PanelSpec> panels) {
    private static final List<String> KEYS =
            List.of("plot", "caption", "alt", "legend", "main", "xlab", "ylab", "xlim", "ylim", "log");

    /** @throws ProblemException for a key or plot that makes no sense */
    static FigureSpec read(Figure figure, PlotReader reader) {
        Map<String, Entry> keys = figure.settings();
        keys.forEach((key, entry) -> {
            if (!KEYS.contains(key)) {
                String guess = Suggestions.didYouMean(key, KEYS);
                throw new ProblemException(
                        entry.at(),
                        "unknown key '" + entry.key() + "'"
                                + (guess.isEmpty() ? "; a figure takes " + String.join(", ", KEYS) : guess));
            }
        });
        List<List<LayerSpec>> plot =
                reader.panels(Objects.requireNonNull(keys.get("plot")).expression());
        Iterator<Entry> labels = legend(
                        keys.get("legend"),
                        plot.stream()
                                .flatMap(List::stream)
                                .mapToInt(layer -> layer.kind().labels())
                                .sum())
                .iterator();
        List<PanelSpec> panels = new ArrayList<>();
        for (List<LayerSpec> layers : plot) {
            PanelKeys own = new PanelKeys(keys, layers, panels.size(), plot.size());
            String log = own.log();
            panels.add(new PanelSpec(
                    layers.stream()
                            .map(layer -> labels.hasNext()
                                    ? layer.labelled(Stream.generate(labels::next)
                                            .limit(layer.kind().labels())
                                            .map(FigureSpec::label)
                                            .toList())
                                    : layer)
                            .toList(),
                    Objects.requireNonNullElse(own.label("main"), ""),
                    own.label("xlab"),
                    own.label("ylab"),
                    own.expression("xlim"),
                    own.expression("ylim"),
                    log.contains("x"),
                    log.contains("y")));
        }
        if (plot.get(0).get(0).kind() == Kind.ADAPTATION) {
            for (String key : List.of("ylab", "ylim", "log", "legend")) {
                Entry entry = asArguments(plot.get(0), key).findFirst().orElse(keys.get(key));
                if (entry != null) {
                    throw new ProblemException(
                            entry.at(),
                            "adaptation() draws two scales, so it takes no '" + key
                                    + "'; use hull() and envelope() instead");
                }
            }
        }
        return new FigureSpec(figure.name(), text(keys.get("caption")), text(keys.get("alt")), panels);
    }

    private static Stream<Entry> asArguments(List<LayerSpec> layers, String key) {
        return layers.stream()
                .flatMap(layer -> layer.keys().stream())
                .filter(entry -> entry.key().equals(key));
    }

    private static List<Entry> legend(@Nullable Entry legend, int wanted) {
        List<Entry> labels = legend == null ? List.of() : parts(legend);
        if (legend != null && labels.size() != wanted) {
            throw new ProblemException(
                    legend.valueAt(),
                    "the plot needs " + Phrases.count(wanted, "label") + " but the legend has " + labels.size()
                            + "; give one for each thing drawn, separated by ';' (an empty one is not shown)");
        }
        return labels;
    }

    /** The pieces between semicolons, but for those inside brackets, as in {@code f(x; a)}. */
    private static List<Entry> parts(Entry entry) {
        String text = entry.value().text();
        List<Entry> parts = new ArrayList<>();
        int depth = 0;
        for (int start = 0, end = 0; end <= text.length(); end++) {
            char next = end == text.length() ? ' ' : text.charAt(end);
            depth = Math.max(0, depth + ("([{".indexOf(next) >= 0 ? 1 : ")]}".indexOf(next) >= 0 ? -1 : 0));
            if (end == text.length() || (next == ';' && depth == 0 && !text.startsWith("\\", end - 1))) {
                int from = start;
                Source part = new Source(
                        text.substring(from, end),
                        offset -> entry.value().positions().apply(from + offset));
                parts.add(new Entry(entry.at(), entry.key(), part, entry.typed()));
                start = end + 1;
            }
        }
        return parts;
    }

    /** Without the quotes that R would have needed. */
    private static String text(@Nullable Entry entry) {
        return entry == null ? "" : entry.text().strip().replaceFirst("^(?:\"([^\"]*)\"|'([^']*)')$", "$1$2");
    }

    private static String label(Entry entry) {
        return Labels.plain(text(entry));
    }

    /** The keys that hold one value for all panels, or one for each. */
    private record PanelKeys(Map<String, Entry> keys, List<LayerSpec> layers, int panel, int panels) {
        @Nullable
        String label(String key) {
            return find(key).map(FigureSpec::label).orElse(null);
        }

        @Nullable
        Expr expression(String key) {
            return find(key).map(Entry::expression).orElse(null);
        }

        String log() {
            Optional<Entry> log = find("log");
            String axes = text(log.orElse(null)).toLowerCase(Locale.ROOT);
            if (!List.of("", "x", "y", "xy", "yx").contains(axes)) {
                throw new ProblemException(
                        log.orElseThrow().valueAt(), "'log' names the axes that are logarithmic: x, y or xy");
            }
            return axes;
        }

        private Optional<Entry> find(String key) {
            List<Entry> given = Stream.concat(ownPart(key).stream(), asArguments(layers, key))
                    .filter(entry -> !entry.text().isBlank())
                    .toList();
            if (given.size() > 1) {
                throw new ProblemException(given.get(1).at(), "this panel's '" + key + "' is given twice; remove one");
            }
            return given.stream().findFirst();
        }

        private Optional<Entry> ownPart(String key) {
            Entry entry = keys.get(key);
            if (entry == null) {
                return Optional.empty();
            }
            List<Entry> parts = panels == 1 ? List.of(entry) : parts(entry);
            if (parts.size() != 1 && parts.size() != panels) {
                throw new ProblemException(
                        entry.valueAt(),
                        "the plot has " + panels + " panels but '" + key + "' has " + parts.size()
                                + " values; give one for all, or one for each, separated by ';'");
            }
            return Optional.of(parts.get(parts.size() == 1 ? 0 : panel));
        }
    }
}

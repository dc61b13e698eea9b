package org.sampler.report.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.sampler.report.experiment.Entry;
import org.sampler.report.experiment.PropertiesScanner;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Suggestions;

/** What {@code course.conf} says of the whole site. */
final class Settings {
    private static final String FILE = "course.conf";
    private static final List<String> KEYS = List.of("title", "description", "order", "language");

    private final Map<String, Entry> entries = new HashMap<>();

    private Settings() {}

    static Settings read(Folder folder) {
        var settings = new Settings();
        folder.findText(FILE)
                .ifPresent(
                        text -> PropertiesScanner.scan(text, folder.shown(FILE)).forEach(settings::add));
        return settings;
    }

    private void add(Entry entry) {
        String key = entry.key().toLowerCase(Locale.ROOT);
        if (!KEYS.contains(key)) {
            throw new ProblemException(
                    entry.at(),
                    "unknown key '" + entry.key() + "': a course has " + String.join(", ", KEYS)
                            + Suggestions.didYouMean(key, KEYS));
        }
        if (entries.putIfAbsent(key, entry) != null) {
            throw new ProblemException(entry.at(), "'" + key + "' is given twice; remove one");
        }
    }

    Optional<String> text(String key) {
        return Optional.ofNullable(entries.get(key)).map(Entry::text).filter(text -> !text.isBlank());
    }

    /** The pages that come first. Commas or new lines separate them, since a name may hold spaces. */
    List<String> order(Collection<String> pages) {
        Entry entry = entries.get("order");
        List<String> order = new ArrayList<>();
        if (entry == null) {
            return order;
        }
        List<String> listed = Arrays.stream(entry.value().text().split("[,\n]"))
                .map(name -> name.replaceAll("^\\h+|(?:\\.md|\\.properties)?\\h*$", ""))
                .filter(name -> !name.isEmpty())
                .toList();
        for (String name : listed) {
            if (!pages.contains(name)) {
                String suggestion = Suggestions.didYouMean(name, pages);
                throw new ProblemException(
                        entry.valueAt(),
                        "there is no page '" + name + "'"
                                + (suggestion.isEmpty() ? "; list the files' names with commas between" : suggestion));
            }
            if (order.contains(name)) {
                throw new ProblemException(entry.valueAt(), "'" + name + "' is listed twice; remove one");
            }
            order.add(name);
        }
        return order;
    }
}

package org.sampler.report.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Suggestions;

/** The entries that share a prefix, such as those of one step or one check. */
final class Keys {
    private final String prefix;
    private final String name;
    private final Position at;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    Keys(String prefix, String name, Position at) {
        this.prefix = prefix;
        this.name = name;
        this.at = at;
    }

    String name() {
        return name;
    }

    /** Where the first key stands. */
    Position at() {
        return at;
    }

    /** By the rest of the key, in the file's order. */
    Map<String, Entry> entries() {
        return Collections.unmodifiableMap(entries);
    }

    void add(String rest, Entry entry) {
        Entry earlier = entries.putIfAbsent(rest, entry);
        if (earlier != null) {
            throw new ProblemException(
                    entry.at(),
                    "'" + entry.key() + "' is repeated: line " + earlier.at().line()
                            + " has it too; remove one, or give it another name"
                            + (rest.equals("seed") ? ", as in 'seed.again'" : ""));
        }
    }

    boolean has(String key) {
        return entries.containsKey(key);
    }

    Optional<Entry> find(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    @Nullable
    Expr expression(String key) {
        return find(key).map(Entry::expression).orElse(null);
    }

    /** Which of the words the key holds. The first is the default. */
    String choice(String key, String... words) {
        return find(key).map(entry -> entry.choice(words)).orElse(words[0]);
    }

    Entry require(String key, String meaning) {
        return find(key).orElseThrow(() -> missing(key, meaning));
    }

    ProblemException missing(String key, String meaning) {
        return new ProblemException(at, "'" + prefix + key + "' is missing; add it, with " + meaning);
    }

    /** The one that is present of two keys that exclude each other. */
    Optional<Entry> oneOf(String first, String second) {
        Entry other = entries.get(second);
        if (other != null && has(first)) {
            throw new ProblemException(
                    other.at(), "'" + other.key() + "' cannot stand with '" + prefix + first + "'; remove one");
        }
        return find(first).or(() -> find(second));
    }

    /** Refuses every other key. A known key that ends in {@code .NAME} stands for any name. */
    void allowOnly(String owner, List<String> known) {
        List<Problem> problems = new ArrayList<>();
        entries.forEach((key, entry) -> {
            String general = key.replaceFirst("\\..+", ".NAME");
            if (!known.contains(key) && !known.contains(general)) {
                List<String> candidates = known.stream()
                        .map(word -> word.replace("NAME", key.substring(key.indexOf('.') + 1)))
                        .toList();
                String guess = Suggestions.didYouMean(key, candidates);
                problems.add(new Problem(
                        entry.at(),
                        "unknown key '" + entry.key() + "'"
                                + (guess.isEmpty() ? "; " + owner + " takes " + String.join(", ", known) : guess)));
            }
        });
        if (!problems.isEmpty()) {
            throw new ProblemException(problems);
        }
    }
}

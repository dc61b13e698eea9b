package org.sampler.report.experiment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.sampler.random.SampleKind;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Suggestions;

/** Reads an experiment, and finds every mistake that can be found without running it. */
public final class ExperimentReader {

    static final List<String> PREFIXES = List.of("let", "data", "seed", "check", "figure");

    private static final int MOST_STATEMENTS = 5000;
    private static final List<String> PLAIN_KEYS =
            List.of("title", "description", "source", "generator", "sample-kind", "seed");
    private static final Pattern LABEL = Pattern.compile("[\\p{L}\\p{N}_-]++(\\.\\p{L}[\\p{L}\\p{N}_-]*+){0,20}");

    private final Path file;
    private final String shownAs;
    private final Mistakes problems = new Mistakes();
    private final Keys own;
    private final Map<String, Keys> steps = new HashMap<>();
    private final Map<String, Keys> checks = new LinkedHashMap<>();
    private final Map<String, Keys> figures = new LinkedHashMap<>();
    private final List<Unread> unread = new ArrayList<>();

    /** A statement whose keys may still be arriving. */
    private record Unread(String name, Supplier<Statement> reader) {}

    private ExperimentReader(Path file, String shownAs) {
        this.file = file;
        this.shownAs = shownAs;
        this.own = new Keys("", "", new Position(shownAs, 1, 1));
    }

    /**
     * Reads a file and the data beside it.
     *
     * @param shownAs the file's name in messages
     * @throws ProblemException with all that is wrong
     */
    public static Experiment read(Path file, String shownAs) {
        return new ExperimentReader(file, shownAs).experiment(true);
    }

    /** As {@link #read}, but draws may come before any seed. */
    public static Experiment readUnseeded(Path file, String shownAs) {
        return new ExperimentReader(file, shownAs).experiment(false);
    }

    private Experiment experiment(boolean needsSeed) {
        requireInFolder();
        String text = TextFiles.read(file, shownAs);
        List<Entry> entries = PropertiesScanner.scan(text, shownAs);
        if (entries.isEmpty()) {
            throw new ProblemException(
                    own.at(), "this experiment is empty; add a line such as 'title = ...', or delete it");
        }
        entries.forEach(entry -> problems.attempt(() -> sort(entry)));
        if (unread.size() > MOST_STATEMENTS) {
            throw new ProblemException(
                    own.at(),
                    "there are more than " + MOST_STATEMENTS
                            + " steps, 'let' lines, seeds and data files; use vectors, or split the experiment");
        }
        List<Statement> statements = new ArrayList<>();
        Set<String> broken = new HashSet<>();
        for (Unread statement : unread) {
            problems.collect(statement.reader()).ifPresentOrElse(statements::add, () -> broken.add(statement.name()));
        }
        String name = FileNames.name(file).replaceFirst("\\.[^.]*$", "");
        Experiment experiment = new Experiment(
                name,
                shownAs,
                text,
                text("title").isEmpty() ? name : text("title"),
                text("description"),
                text("source"),
                chosen("generator", "r", "fast") ? Generator.FAST : Generator.R,
                chosen("sample-kind", "rejection", "rounding") ? SampleKind.ROUNDING : SampleKind.REJECTION,
                entries,
                List.copyOf(statements),
                readEach(checks, CheckReader::read),
                readEach(figures, ExperimentReader::figure));
        // After a mistake in the keys, the seed may be there but unread.
        Inspection.inspect(experiment, broken, needsSeed && problems.isEmpty(), problems);
        problems.throwIfAny(shownAs);
        return experiment;
    }

    /** Messages quote the file, so a link in a pull request could otherwise print a secret. */
    private void requireInFolder() {
        if (FileNames.leadsOutside(file.toAbsolutePath().resolveSibling(""), file)) {
            throw new ProblemException(
                    own.at(), "this is a link that leads outside the experiments folder; copy the file into it");
        }
    }

    private void sort(Entry entry) {
        String[] parts = entry.key().split("\\.", 2);
        String head = parts[0].toLowerCase(Locale.ROOT);
        if (parts.length == 1 && PLAIN_KEYS.contains(head)) {
            own.add(head, entry);
            if (head.equals("seed")) {
                unread.add(new Unread(head, () -> new Statement.Seed(entry.at(), head, entry.expression())));
            }
        } else if (entry.key().startsWith("set.seed") && !steps.containsKey("set")) {
            throw new ProblemException(entry.at(), "R's set.seed(1) is written 'seed = 1' here");
        } else if (parts.length == 1 || entry.key().matches("[-+\\d.\\[].*")) {
            throw unknown(entry);
        } else if (!PREFIXES.contains(head)) {
            sortIntoStep(parts[0], parts[1], entry);
        } else if (parts[1].equalsIgnoreCase("method") && StepReader.METHODS.contains(entry.word())) {
            throw new ProblemException(entry.at(), "a step cannot be called '" + parts[0] + "'; choose another name");
        } else if (head.equals("check") || head.equals("figure")) {
            sortByLabel(head, parts[1], entry);
        } else {
            String key = head + "." + parts[1];
            own.add(key, entry);
            unread.add(new Unread(head.equals("seed") ? key : parts[1], () -> single(head, parts[1], entry)));
        }
    }

    private Statement single(String kind, String name, Entry entry) {
        return switch (kind) {
            case "seed" -> new Statement.Seed(entry.at(), "seed." + name, entry.expression());
            case "let" -> new Statement.Let(entry.at(), RNames.require(name, entry.at()), entry.expression());
            default -> DataReader.read(RNames.require(name, entry.at()), entry, file, shownAs);
        };
    }

    private void sortIntoStep(String step, String rest, Entry entry) {
        Keys keys = steps.computeIfAbsent(step, name -> new Keys(name + ".", name, entry.at()));
        if (keys.entries().isEmpty()) {
            unread.add(new Unread(step, () -> StepReader.read(keys)));
        }
        int ours = rest.contains(".") ? rest.indexOf('.') : rest.length();
        keys.add(rest.substring(0, ours).toLowerCase(Locale.ROOT) + rest.substring(ours), entry);
    }

    private void sortByLabel(String kind, String rest, Entry entry) {
        boolean check = kind.equals("check");
        int dot = rest.lastIndexOf('.');
        if (dot < 1) {
            throw new ProblemException(
                    entry.at(),
                    "unknown key '" + entry.key() + "'; write " + kind + ".NAME." + (check ? "value" : "plot"));
        }
        String label = rest.substring(0, dot);
        (check ? checks : figures)
                .computeIfAbsent(label, name -> new Keys(kind + "." + name + ".", name, entry.at()))
                .add(rest.substring(dot + 1).toLowerCase(Locale.ROOT), entry);
    }

    private static ProblemException unknown(Entry entry) {
        String remedy = Suggestions.didYouMean(entry.key(), PLAIN_KEYS);
        if (remedy.isEmpty()) {
            remedy = entry.typed().matches("(?s)\\h*\\p{L}[\\p{L}\\p{N}_]*\\h*(=|<-).*")
                    ? "; to name a value, write 'let." + entry.key() + " = ...'"
                    : "; if this line continues the one above, end that one with a backslash; a comment starts with #";
        }
        return new ProblemException(entry.at(), "unknown key '" + entry.key() + "'" + remedy);
    }

    private static Figure figure(Keys keys) {
        if (!LABEL.matcher(keys.name()).matches()) {
            throw new ProblemException(
                    keys.at(), "a figure's name becomes a file name; use only letters, digits, '-' and '_'");
        }
        keys.require("plot", "what to draw, such as hist(x)");
        return new Figure(keys.at(), keys.name(), keys.entries());
    }

    private <T> List<T> readEach(Map<String, Keys> groups, Function<Keys, T> reader) {
        return groups.values().stream()
                .flatMap(keys -> problems.collect(() -> reader.apply(keys)).stream())
                .toList();
    }

    private String text(String key) {
        return own.find(key).map(Entry::text).orElse("");
    }

    private boolean chosen(String key, String usual, String other) {
        return problems.collect(() -> own.choice(key, usual, other))
                .filter(other::equals)
                .isPresent();
    }
}

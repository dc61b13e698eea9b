package org.sampler.report.site;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.sampler.report.site.Difference.Kind;

/** What separates one folder of a site from its wanted state. Checking shows it, and writing applies it. */
public final class Update {
    private final Site site;
    private final SortedMap<String, byte[]> wanted;
    private final String ledgerPath;
    private final Ledger before;
    private final Ledger after;
    private final SortedMap<String, Kind> changes = new TreeMap<>();
    /** Files that we wrote and someone has changed since. */
    private final SortedSet<String> edited = new TreeSet<>();

    Update(Site site, String folder, Map<String, byte[]> wanted) throws IOException {
        this.site = site;
        this.wanted = new TreeMap<>(wanted);
        this.ledgerPath = Ledger.pathIn(folder);
        this.before = site.ledger(folder);
        this.after = Ledger.of(wanted);
        if (!site.read(ledgerPath).map(Ledger::isLedger).orElse(true)) {
            throw site.inTheWay(ledgerPath, "Sampler did not write this file");
        }
        for (String path : before.paths()) {
            if (!wanted.containsKey(path)) {
                findLeftOver(path);
            }
        }
        for (Map.Entry<String, byte[]> file : this.wanted.entrySet()) {
            findChange(file.getKey(), file.getValue());
        }
    }

    /** The files that {@link #apply} would write or remove. */
    public List<Difference> differences() throws IOException {
        var differences = new ArrayList<Difference>();
        for (Map.Entry<String, Kind> change : changes.entrySet()) {
            differences.add(difference(change.getValue(), change.getKey()));
        }
        // The ledger changes with every file, so it is only worth naming alone.
        if (differences.isEmpty() && !isOnDisk(after)) {
            Kind kind = wanted.isEmpty() ? Kind.LEFT_OVER : before.paths().isEmpty() ? Kind.MISSING : Kind.STALE;
            differences.add(difference(kind, ledgerPath));
        }
        return differences;
    }

    /**
     * Brings the folder up to date. Until the last step the ledger lists both the old files and the new, so the next
     * run recognises whatever a killed one leaves.
     *
     * @param warnings told about each file with edits, all of which are kept
     * @return how many files were written or removed
     */
    public int apply(Consumer<String> warnings) throws IOException {
        if (!changes.isEmpty()) {
            record(before.plus(after));
        }
        for (String path : edited) {
            keepEdits(path, warnings);
        }
        for (String path : changes.keySet()) {
            if (!wanted.containsKey(path)) {
                site.remove(path);
            }
        }
        for (Map.Entry<String, byte[]> file : wanted.entrySet()) {
            if (changes.containsKey(file.getKey())) {
                site.write(file.getKey(), file.getValue());
            }
        }
        record(after);
        return changes.size();
    }

    private void findLeftOver(String path) throws IOException {
        Optional<byte[]> found;
        try {
            found = site.read(path);
        } catch (SiteException replacedByUser) {
            return;
        }
        if (found.isPresent()) {
            changes.put(path, Kind.LEFT_OVER);
            if (!before.vouchesFor(path, found.get())) {
                edited.add(path);
            }
        }
    }

    private void findChange(String path, byte[] bytes) throws IOException {
        Optional<byte[]> found = site.read(path);
        boolean listed = before.paths().contains(path);
        if (found.isEmpty() || (!listed && isLeftOverInOtherCase(path))) {
            changes.put(path, Kind.MISSING);
        } else if (!Contents.same(found.get(), bytes)) {
            if (!listed) {
                throw site.inTheWay(path, "Sampler did not write this file");
            }
            changes.put(path, Kind.STALE);
            if (!before.vouchesFor(path, found.get())) {
                edited.add(path);
            }
        }
    }

    /** On Windows and macOS, the file found as {@code a.svg} may be the {@code A.svg} that is about to go. */
    private boolean isLeftOverInOtherCase(String path) throws IOException {
        for (String other : changes.keySet()) {
            if (other.equalsIgnoreCase(path)
                    && !wanted.containsKey(other)
                    && Files.isSameFile(site.locate(other), site.locate(path))) {
                return true;
            }
        }
        return false;
    }

    private void keepEdits(String path, Consumer<String> warnings) throws IOException {
        String copy = path + ".edited";
        for (int n = 2; Files.exists(site.locate(copy), NOFOLLOW_LINKS) || wanted.containsKey(copy); n++) {
            copy = path + ".edited-" + n;
        }
        Files.move(site.locate(path), site.locate(copy));
        warnings.accept(site.shown(path) + " was edited after Sampler wrote it. The edited file is kept as "
                + site.shown(copy) + ": make the change in the experiments folder, then delete that file");
    }

    private Difference difference(Kind kind, String path) throws IOException {
        if (kind != Kind.STALE) {
            return new Difference(kind, path, List.of());
        }
        byte[] bytes = wanted.containsKey(path) ? wanted.get(path) : after.toBytes();
        return new Difference(kind, path, ShortDiff.between(site.read(path).orElseThrow(), bytes));
    }

    private void record(Ledger ledger) throws IOException {
        if (isOnDisk(ledger)) {
            return;
        }
        if (ledger.paths().isEmpty()) {
            site.remove(ledgerPath);
        } else {
            site.write(ledgerPath, ledger.toBytes());
        }
    }

    /** Whether the ledger on disk is this one. An empty ledger has no file. */
    private boolean isOnDisk(Ledger ledger) throws IOException {
        return ledger.paths().isEmpty()
                ? before.paths().isEmpty()
                : site.read(ledgerPath)
                        .filter(found -> Contents.same(found, ledger.toBytes()))
                        .isPresent();
    }
}

package org.sampler.report.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The record of what we wrote in one folder of a site: a fingerprint and a path on each line.
 *
 * <p>Paths start at the site's root, and those outside the ledger's own folder are ignored. So a ledger that was
 * tampered with, or copied along with its folder, claims nothing elsewhere. A path may have several fingerprints, as
 * it does while a folder is being rewritten and after a merge.
 */
final class Ledger {
    static final String FILE = "index.sampler";

    private static final String FORMAT = "1";
    private static final String HEADER = "# The files that Sampler wrote here and may replace. Commit this. Format ";
    private static final Pattern ENTRY = Pattern.compile("([0-9a-f]{64})  (.+)", Pattern.DOTALL);

    private final SortedMap<String, SortedSet<String>> fingerprints = new TreeMap<>();

    private Ledger() {}

    static Ledger of(Map<String, byte[]> files) {
        var ledger = new Ledger();
        files.forEach((path, bytes) -> ledger.add(path, Contents.fingerprint(bytes)));
        return ledger;
    }

    static String pathIn(String folder) {
        return folder.equals(Site.ROOT) ? FILE : folder + "/" + FILE;
    }

    static boolean isLedger(byte[] bytes) {
        return new String(bytes, UTF_8).contains(HEADER);
    }

    static Ledger parse(byte[] bytes, String folder, String shownAs) throws SiteException {
        var ledger = new Ledger();
        for (String line : new String(bytes, UTF_8).lines().toList()) {
            if (line.startsWith(HEADER) && !line.equals(HEADER + FORMAT)) {
                throw new SiteException(shownAs + ": written by a newer Sampler, in format "
                        + line.substring(HEADER.length()) + "; upgrade the plugin to work on this site");
            }
            Matcher entry = ENTRY.matcher(line);
            if (entry.matches() && mayList(folder, entry.group(2))) {
                ledger.add(entry.group(2), entry.group(1));
            }
        }
        return ledger;
    }

    /** Whether the path stays inside the folder on every operating system. */
    static boolean mayList(String folder, String path) {
        return Site.folderOf(path).equals(folder)
                && !path.equalsIgnoreCase(pathIn(folder))
                && path.chars().noneMatch(c -> c == '\\' || Character.isISOControl(c))
                && List.of(path.split("/", -1)).stream()
                        .noneMatch(name -> name.isEmpty() || name.equals(".") || name.equals(".."));
    }

    Set<String> paths() {
        return fingerprints.keySet();
    }

    /** Whether these are bytes that we wrote at this path. */
    boolean vouchesFor(String path, byte[] bytes) {
        Set<String> known = fingerprints.get(path);
        return known != null && known.contains(Contents.fingerprint(bytes));
    }

    Ledger plus(Ledger other) {
        var both = new Ledger();
        for (Ledger ledger : List.of(this, other)) {
            ledger.fingerprints.forEach((path, known) -> known.forEach(fingerprint -> both.add(path, fingerprint)));
        }
        return both;
    }

    byte[] toBytes() {
        var text = new StringBuilder(HEADER + FORMAT + "\n");
        fingerprints.forEach((path, known) -> known.forEach(fingerprint ->
                text.append(fingerprint).append("  ").append(path).append('\n')));
        return text.toString().getBytes(UTF_8);
    }

    private void add(String path, String fingerprint) {
        fingerprints.computeIfAbsent(path, unused -> new TreeSet<>()).add(fingerprint);
    }
}

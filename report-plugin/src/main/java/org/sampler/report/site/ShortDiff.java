package org.sampler.report.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The first few changed lines of a file, in time linear in its size. */
final class ShortDiff {
    private static final int COMPARED_LINES = 200;
    private static final int SHOWN_CHANGES = 2;
    private static final int SHOWN_LINES = 2;
    private static final int WIDTH = 110;
    private static final int LEAD_IN = 30;

    private ShortDiff() {}

    static List<String> between(byte[] found, byte[] wanted) {
        if (!Contents.isText(found) || !Contents.isText(wanted)) {
            return List.of("binary: " + found.length + " bytes on disk, " + wanted.length + " wanted");
        }
        List<String> before = new String(found, UTF_8).lines().toList();
        List<String> after = new String(wanted, UTF_8).lines().toList();
        int first = Arrays.mismatch(before.toArray(), after.toArray());
        if (first < 0) {
            return List.of("the lines end differently");
        }
        List<AbstractDelta<String>> changes =
                DiffUtils.diff(window(before, first), window(after, first)).getDeltas();
        var diff = new ArrayList<String>();
        for (AbstractDelta<String> change : changes.subList(0, Math.min(SHOWN_CHANGES, changes.size()))) {
            List<String> removed = change.getSource().getLines();
            List<String> added = change.getTarget().getLines();
            int column = removed.isEmpty() || added.isEmpty()
                    ? 0
                    : Arrays.mismatch(removed.get(0).toCharArray(), added.get(0).toCharArray());
            diff.add("@@ line " + (first + change.getSource().getPosition() + 1));
            removed.stream().limit(SHOWN_LINES).forEach(line -> diff.add("- " + around(line, column)));
            added.stream().limit(SHOWN_LINES).forEach(line -> diff.add("+ " + around(line, column)));
        }
        if (changes.size() > SHOWN_CHANGES) {
            diff.add("... and more");
        }
        return diff;
    }

    private static List<String> window(List<String> lines, int from) {
        return lines.subList(from, Math.min(lines.size(), from + COMPARED_LINES));
    }

    private static String around(String line, int column) {
        int from = Math.max(0, Math.min(column - LEAD_IN, line.length() - WIDTH));
        int to = Math.min(line.length(), from + WIDTH);
        return (from > 0 ? "..." : "") + line.substring(from, to) + (to < line.length() ? "..." : "");
    }
}

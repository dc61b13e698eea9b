package org.sampler.report.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sampler.syntax.Position;
import org.sampler.syntax.Source;

/** Splits a file into entries as {@link java.util.Properties} does, keeping the order and each character's place. */
public final class PropertiesScanner {
    private static final Pattern SPACE = Pattern.compile("[\\h\\f\\x{200B}]*+");
    // R's habit of writing <- for = can mean nothing else here.
    private static final Pattern KEY =
            Pattern.compile("([^=:\\h\\f\\n]*?)(?:[\\h\\f\\n]*+(?:[=:]|<-)|[\\h\\f\\n]|$)[\\h\\f\\n]*+");
    // What Properties.store writes. Any other backslash belongs to TeX or to R's \(x).
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|([\\\\=:#! ]))");

    private final String file;
    private final List<String> lines;
    private int next;

    private PropertiesScanner(String text, String file) {
        this.file = file;
        this.lines = text.lines().toList();
    }

    public static List<Entry> scan(String text, String file) {
        return new PropertiesScanner(text, file).entries();
    }

    private List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        while (next < lines.size()) {
            String line = lines.get(next);
            int indent = indent(line);
            if (indent == line.length() || line.charAt(indent) == '#' || line.charAt(indent) == '!') {
                next++;
            } else {
                entries.add(entry());
            }
        }
        return entries;
    }

    private Entry entry() {
        int first = next;
        Joined joined = new Joined();
        boolean continued = true;
        while (continued && next < lines.size()) {
            continued = append(lines.get(next++), joined);
        }
        String text = joined.text.substring(0, end(joined.text));
        Matcher key = KEY.matcher(text);
        int valueStart = key.lookingAt() ? key.end() : 0;
        int[] rows = joined.rows.add(next).build().toArray();
        int[] columns =
                joined.columns.add(lines.get(next - 1).length() + 1).build().toArray();
        String shownAs = file;
        IntFunction<Position> place = offset -> new Position(shownAs, rows[offset], columns[offset]);
        return new Entry(
                place.apply(0),
                key.group(1),
                new Source(text.substring(valueStart), offset -> place.apply(valueStart + offset)),
                String.join("\n", lines.subList(first, next)));
    }

    /** Adds a line with its escapes undone, and says whether it continues on the next. */
    private boolean append(String line, Joined joined) {
        int end = end(line);
        Matcher escape = ESCAPE.matcher(line);
        int at = indent(line);
        while (at < end) {
            char c = line.charAt(at);
            if (c == '\\' && at == end - 1) {
                joined.add('\n', next, at + 1);
                return true;
            }
            boolean escaped = c == '\\' && escape.region(at, end).lookingAt();
            joined.add(escaped ? unescaped(escape) : c, next, at + 1);
            at = escaped ? escape.end() : at + 1;
        }
        return false;
    }

    private static char unescaped(Matcher escape) {
        String code = escape.group(1);
        return code == null ? escape.group(2).charAt(0) : (char) Integer.parseInt(code, 16);
    }

    private static int indent(String line) {
        Matcher space = SPACE.matcher(line);
        return space.lookingAt() ? space.end() : 0;
    }

    private static int end(CharSequence text) {
        int end = text.length();
        while (end > 0
                && (Character.isWhitespace(text.charAt(end - 1)) || Character.isSpaceChar(text.charAt(end - 1)))) {
            end--;
        }
        return end;
    }

    /** The characters of one entry, and the place of each. */
    private static final class Joined {
        final StringBuilder text = new StringBuilder();
        final IntStream.Builder rows = IntStream.builder();
        final IntStream.Builder columns = IntStream.builder();

        void add(char c, int row, int column) {
            text.append(c);
            rows.add(row);
            columns.add(column);
        }
    }
}

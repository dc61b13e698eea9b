package org.sampler.report.figure;

import java.util.List;
import java.util.regex.Pattern;

/** English for counts and lists. */
public final class Phrases {
    private static final Pattern THOUSANDS = Pattern.compile("\\B(?=(?:\\d{3})+$)");

    private Phrases() {}

    /** For example, {@code 1,000 proposals}. */
    public static String count(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String grouped(long count) {
        return THOUSANDS.matcher(Long.toString(count)).replaceAll(",");
    }

    static String list(List<String> items) {
        int last = items.size() - 1;
        return (last == 0 ? "" : String.join(", ", items.subList(0, last)) + " and ") + items.get(last);
    }

    static String sentence(String phrase) {
        return Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1) + ".";
    }
}

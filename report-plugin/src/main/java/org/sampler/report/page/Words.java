package org.sampler.report.page;

import java.util.Locale;
import java.util.regex.Pattern;
import org.sampler.report.check.Verdict;

/** Phrases that several parts of a page share. */
final class Words {
    private static final Pattern THOUSANDS = Pattern.compile("\\B(?=(?:\\d{3})+$)");

    private Words() {}

    static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** For example, {@code 1,000 proposals}. */
    static String count(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : "s");
    }

    static String grouped(long count) {
        return THOUSANDS.matcher(Long.toString(count)).replaceAll(",");
    }

    static String badgeInHtml(Verdict verdict) {
        return "<span class=\"verdict " + verdict.word() + "\">" + badge(verdict) + "</span>";
    }

    static String badge(Verdict verdict) {
        String sign = switch (verdict) {
            case REPRODUCED, CONFIRMED -> "✓ ";
            case CONSISTENT -> "≈ ";
            case MISMATCH -> "✗ ";
            case UNCHECKED -> "";
        };
        return sign + verdict.word();
    }

    static String meaning(Verdict verdict) {
        return switch (verdict) {
            case REPRODUCED -> "the published numbers come out digit for digit";
            case CONFIRMED -> "the results agree with the stated values, within the stated tolerance";
            case CONSISTENT -> "the published numbers are plausible among the results of many seeds";
            case MISMATCH -> "a computed number differs from the one stated";
            case UNCHECKED -> "the experiment states no numbers to check";
        };
    }
}

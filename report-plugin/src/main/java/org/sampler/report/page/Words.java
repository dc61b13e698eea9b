package org.sampler.report.page;

import java.util.Locale;
import org.sampler.report.check.Verdict;

/** Phrases that several parts of a page share. */
final class Words {

    private Words() {}

    static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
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

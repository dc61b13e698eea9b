package org.sampler.report.check;

import java.util.Locale;

/** What a check showed. A page takes the first of these that any of its checks has. */
public enum Verdict {
    MISMATCH,
    /** Plausible among the values of many seeds, which is weaker than reproduced. */
    CONSISTENT,
    /** Every published digit came out. */
    REPRODUCED,
    /** Equal to an expected value, or within a stated tolerance. */
    CONFIRMED,
    UNCHECKED;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

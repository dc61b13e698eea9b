package org.sampler.report.site;

import java.util.List;

/**
 * One way in which the site on disk is not what it should be.
 *
 * @param path from the site's root
 * @param diff a few lines that show how a stale file differs
 */
public record Difference(Kind kind, String path, List<String> diff) {
    /** What is wrong with the file. */
    public enum Kind {
        STALE("is stale"),
        MISSING("is missing"),
        LEFT_OVER("is left over");

        private final String phrase;

        Kind(String phrase) {
            this.phrase = phrase;
        }

        public String phrase() {
            return phrase;
        }
    }
}

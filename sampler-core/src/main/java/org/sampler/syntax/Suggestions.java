package org.sampler.syntax;

import java.util.Collection;
import java.util.Locale;

/** Guesses what a misspelt word was meant to be. */
public final class Suggestions {
    private Suggestions() {}

    /** {@code "; did you mean 'x'?"} for the nearest known word, or nothing when none is near. */
    public static String didYouMean(String word, Collection<String> known) {
        String typed = word.toLowerCase(Locale.ROOT);
        int least = Math.min(3, (word.length() + 1) / 3);
        String nearest = null;
        for (String candidate : known) {
            if (candidate.equals(word) || Math.abs(candidate.length() - word.length()) > least) {
                continue;
            }
            int edits = edits(typed, candidate.toLowerCase(Locale.ROOT));
            // Ties go by the alphabet, so that the order of the collection does not matter.
            if (edits < least || (edits == least && (nearest == null || candidate.compareTo(nearest) < 0))) {
                least = edits;
                nearest = candidate;
            }
        }
        return nearest == null ? "" : "; did you mean '" + nearest + "'?";
    }

    /** Insertions, deletions, substitutions and swaps of neighbours, within the first hundred letters. */
    private static int edits(String a, String b) {
        int rows = Math.min(a.length(), 100);
        int columns = Math.min(b.length(), 100);
        int[][] cost = new int[rows + 1][columns + 1];
        for (int i = 0; i <= rows; i++) {
            for (int j = 0; j <= columns; j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int substitute = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(substitute, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[rows][columns];
    }
}

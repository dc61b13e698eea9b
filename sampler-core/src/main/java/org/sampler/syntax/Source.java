package org.sampler.syntax;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The text of one expression.
 *
 * @param text has a newline wherever a line was continued
 * @param positions the place in the user's file of each offset, from 0 to the text's length inclusive
 */
public record Source(String text, IntFunction<Position> positions) {
    /** Text that comes from no file. */
    public static Source of(String text) {
        int[] lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(offset -> offset == 0 || text.charAt(offset - 1) == '\n')
                .toArray();
        return new Source(text, offset -> {
            int found = Arrays.binarySearch(lineStarts, offset);
            int line = found >= 0 ? found : -found - 2;
            return new Position("expression", line + 1, offset - lineStarts[line] + 1);
        });
    }
}

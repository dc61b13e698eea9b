package org.sampler.report.experiment;

import org.sampler.syntax.Deparser;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/** R's rules for the names of variables. */
final class RNames {
    private RNames() {}

    static String require(String name, Position at) {
        if (name.isEmpty() || !Deparser.name(name).equals(name)) {
            throw new ProblemException(
                    at,
                    "'" + name + "' is not a name that R allows; use letters, digits and underscores, as in '"
                            + from(name).replace('.', '_') + "'");
        }
        return name;
    }

    /** The name that R's {@code read.csv} gives the column under this heading. */
    static String from(String heading) {
        String name = heading.replaceAll("[^\\p{L}\\p{N}._]", ".");
        if (!heading.matches("(?s)(\\p{L}|\\.(?!\\d)).*")) {
            return "X" + name;
        }
        return Deparser.name(name).equals(name) ? name : name + ".";
    }
}

package org.sampler.report.figure;

import java.util.List;
import java.util.Map;
import org.sampler.report.experiment.Entry;
import org.sampler.syntax.Expr;
import org.sampler.syntax.ProblemException;

/**
 * One call of a {@code plot} key.
 *
 * @param arguments by parameter name
 * @param keys those of its arguments that are settings of its panel, such as {@code xlab}
 * @param labels what the author calls its series in the legend, if anything
 */
record LayerSpec(Kind kind, Expr.Call call, Map<String, Expr> arguments, List<Entry> keys, List<String> labels) {
    /** Whether it is drawn across whatever range the other layers take. */
    boolean followsOthers() {
        return kind == Kind.ABLINE
                || (kind == Kind.CURVE && !(arguments.containsKey("from") && arguments.containsKey("to")));
    }

    Layer draw(Scene scene) {
        try {
            return kind.draw(scene);
        } catch (IllegalArgumentException e) {
            // The statistics say what is wrong with their data, but not where it came from.
            throw new ProblemException(call.at(), kind.word + "(): " + e.getMessage());
        }
    }

    LayerSpec labelled(List<String> texts) {
        return new LayerSpec(kind, call, arguments, keys, texts);
    }
}

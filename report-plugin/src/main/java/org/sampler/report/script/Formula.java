package org.sampler.report.script;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Expr;

/**
 * Something that each trial works out.
 *
 * @param name the variable it sets, or empty for the test of acceptance
 * @param code in R, for one trial
 * @param reads the names that it mentions
 * @param expression what the author wrote, or null for a formula of the script's own
 */
record Formula(
        String name,
        String code,
        Set<String> reads,
        @Nullable Expr expression) {
    static Formula of(String name, Expr expression, Code code) {
        return new Formula(name, code.expression(expression), Code.names(expression), expression);
    }
}

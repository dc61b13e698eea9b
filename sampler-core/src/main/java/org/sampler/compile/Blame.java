package org.sampler.compile;

import org.sampler.expression.Builtin;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/** Places a refused argument at the call that was given it. */
record Blame(Builtin function, Position at) {
    ProblemException locate(IllegalArgumentException refusal) {
        return new ProblemException(at, function.label() + "(): " + refusal.getMessage());
    }
}

package org.sampler.compile;

import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Position;

/** Lowering has met something that only the interpreter can do. The message names it, as a noun phrase. */
final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1;

    private transient @Nullable Position at;

    Unsupported(String what) {
        super(what, null, false, false);
    }

    /** Keeps the innermost position that it is given. */
    Position locate(Position enclosing) {
        if (at == null) {
            at = enclosing;
        }
        return at;
    }
}

package org.sampler.expression;

import org.sampler.syntax.Position;

/**
 * A mention of a name that the expression itself does not define.
 *
 * @param called whether a function is wanted, so that variables of the name are passed over
 * @param deferred whether it is in a function's body, which looks names up only when it runs
 * @param certain false if a local name may be meant instead
 */
record Use(String name, Position at, boolean called, boolean deferred, boolean certain) {
    /** Whether R itself has a function of this name where one is called, or a number where none is. */
    boolean fitsBuiltin() {
        return called
                ? Builtins.function(name) != null
                : Builtins.constant(name).isPresent();
    }
}

package org.sampler.compile;

import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of one method of a generated class. */
record Body(
        Method overridden,
        List<Instruction> instructions,
        @Nullable Operand result) {}

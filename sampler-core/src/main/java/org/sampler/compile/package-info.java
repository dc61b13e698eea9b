/**
 * Turns expressions into bytecode. {@code Lowering} inlines functions and folds constants, giving instructions that
 * {@code Assembler} loads as a hidden class. What cannot be lowered runs on the interpreter, with the same bits.
 */
@NullMarked
package org.sampler.compile;

import org.jspecify.annotations.NullMarked;

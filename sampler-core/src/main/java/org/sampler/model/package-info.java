/** The four sampling methods with their formulas given as expressions. Start at {@link Step}. */
@NullMarked
package org.sampler.model;

import org.jspecify.annotations.NullMarked;

/**
 * Summaries and numerical methods on plain arrays, with R's definitions. No method changes an array it is given. Input
 * that has no answer is an {@link java.lang.IllegalArgumentException} whose message is fit to show.
 */
@NullMarked
package org.sampler.stats;

import org.jspecify.annotations.NullMarked;

/**
 * Exact draws from a log-concave density, by rejection under a piecewise exponential hull. Describe the density as a
 * {@link org.sampler.envelope.Target}, then draw with a {@link org.sampler.envelope.HullSampler}, or with {@link
 * org.sampler.envelope.SingleDraw} when each density is needed only once.
 */
@NullMarked
package org.sampler.envelope;

import org.jspecify.annotations.NullMarked;

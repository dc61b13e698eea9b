/** Seeded streams of random numbers: R's own, and a faster one that splits into blocks. */
@NullMarked
package org.sampler.random;

import org.jspecify.annotations.NullMarked;

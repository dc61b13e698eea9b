/** Searches for the seed behind published numbers. */
@NullMarked
package org.sampler.report.seed;

import org.jspecify.annotations.NullMarked;

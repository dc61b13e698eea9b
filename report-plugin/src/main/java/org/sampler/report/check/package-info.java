/** Compares results with published numbers. */
@NullMarked
package org.sampler.report.check;

import org.jspecify.annotations.NullMarked;

/** Turns an experiment's {@code figure} keys and results into pictures. */
@NullMarked
package org.sampler.report.figure;

import org.jspecify.annotations.NullMarked;

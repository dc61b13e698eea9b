/** Writes an experiment as a script in base R, so that a reader can confirm its numbers without Sampler. */
@NullMarked
package org.sampler.report.script;

import org.jspecify.annotations.NullMarked;

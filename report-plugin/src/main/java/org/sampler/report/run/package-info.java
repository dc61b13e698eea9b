/** Runs an experiment: once for its page, or many times under other seeds. */
@NullMarked
package org.sampler.report.run;

import org.jspecify.annotations.NullMarked;

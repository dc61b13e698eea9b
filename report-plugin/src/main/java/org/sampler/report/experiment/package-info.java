/** Reads a {@code .properties} file into typed statements that know their file and line. */
@NullMarked
package org.sampler.report.experiment;

import org.jspecify.annotations.NullMarked;

/** Takes a folder of experiments through every stage: read, run, check, draw, write. */
@NullMarked
package org.sampler.report.course;

import org.jspecify.annotations.NullMarked;

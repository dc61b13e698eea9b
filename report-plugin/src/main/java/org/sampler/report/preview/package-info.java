/** Serves a course on this machine, and rebuilds and reloads it as its files are saved. */
@NullMarked
package org.sampler.report.preview;

import org.jspecify.annotations.NullMarked;

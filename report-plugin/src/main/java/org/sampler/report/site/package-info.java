/** What is on disk: compares, writes and removes generated files, and leaves every other file alone. */
@NullMarked
package org.sampler.report.site;

import org.jspecify.annotations.NullMarked;

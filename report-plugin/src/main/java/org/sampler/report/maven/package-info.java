/** The goals: thin translations between Maven and plain Java. */
@NullMarked
package org.sampler.report.maven;

import org.jspecify.annotations.NullMarked;

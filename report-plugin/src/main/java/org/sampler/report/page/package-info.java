/** Turns results and prose into the bytes of a course site: FreeMarker, then Markdown, then HTML. */
@NullMarked
package org.sampler.report.page;

import org.jspecify.annotations.NullMarked;

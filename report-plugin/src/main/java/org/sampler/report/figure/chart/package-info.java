/** A small chart model, and its way through JFreeChart to an SVG that depends on no font, locale or JDK. */
@NullMarked
package org.sampler.report.figure.chart;

import org.jspecify.annotations.NullMarked;

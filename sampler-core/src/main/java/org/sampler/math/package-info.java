/** Functions and number formats whose results are the same on every CPU and JDK. */
@NullMarked
package org.sampler.math;

import org.jspecify.annotations.NullMarked;

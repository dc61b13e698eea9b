/** R's distributions and its {@code sample}, one immutable class per family. */
@NullMarked
package org.sampler.distribution;

import org.jspecify.annotations.NullMarked;

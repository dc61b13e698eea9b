/** R's syntax, as far as experiments use it: text to trees that know their place, and back. */
@NullMarked
package org.sampler.syntax;

import org.jspecify.annotations.NullMarked;

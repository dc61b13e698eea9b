/** What expressions mean: values, one table of built-in functions, a static checker and an evaluator. */
@NullMarked
package org.sampler.expression;

import org.jspecify.annotations.NullMarked;

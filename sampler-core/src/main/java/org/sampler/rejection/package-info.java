/** Conditioning ({@link Rejection}) and accept-reject ({@link AcceptReject}) from lambdas, on one trial loop. */
@NullMarked
package org.sampler.rejection;

import org.jspecify.annotations.NullMarked;

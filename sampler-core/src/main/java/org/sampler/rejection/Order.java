package org.sampler.rejection;

/** Which of its two draws an accept-reject trial makes first. */
public enum Order {
    PROPOSAL_FIRST,
    UNIFORM_FIRST
}

package org.sampler.model;

/** The lines that bound a log density from above. */
public enum HullKind {
    CHORDS,
    TANGENTS
}

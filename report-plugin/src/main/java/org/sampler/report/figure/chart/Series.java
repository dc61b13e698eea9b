package org.sampler.report.figure.chart;

/** A mark in one colour. An empty label keeps it out of the legend. */
public record Series(String label, Ink ink, Mark mark) {
    public Series labelled(String newLabel) {
        return new Series(newLabel, ink, mark);
    }
}

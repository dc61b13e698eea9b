package org.sampler.report.figure.chart;

import java.util.List;

/** One panel. Later series lie over earlier ones, and an empty title is left out. */
public record Chart(String title, Axis x, Axis y, List<Series> series) {
    public Chart {
        series = List.copyOf(series);
    }
}

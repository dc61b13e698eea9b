package org.sampler.report.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sampler.report.experiment.FileNames;

/** The work done so far on each page, and what a changed file undoes of it. */
final class Jobs {
    private final Settings settings;
    private final Console console;
    private final Map<String, Job> byName = new HashMap<>();
    private List<String> order = List.of();
    private Map<String, String> titles = Map.of();

    Jobs(Settings settings, Console console) {
        this.settings = settings;
        this.console = console;
    }

    Job get(String name, boolean isExperiment) throws IOException {
        Job job = byName.get(name);
        if (job == null || job.isExperiment() != isExperiment) {
            job = new Job(name, isExperiment, settings, console);
            byName.put(name, job);
        }
        return job;
    }

    void forget(Collection<Path> changed) {
        for (Path file : changed) {
            String path = FileNames.relative(settings.experiments(), file);
            Job own = byName.get(path.replaceFirst("\\.(properties|md)$", ""));
            if (own == null) {
                // A layout, a setting, a data file or an image may show on any page.
                byName.values().forEach(Job::renderAgain);
                byName.values().removeIf(job -> job.dependsOn(file));
            } else if (path.endsWith(Catalog.EXTENSION)) {
                byName.remove(own.name());
            } else if (own.isExperiment()) {
                own.renderAgain();
            } else {
                renderAround(own.name());
            }
        }
    }

    /** Notes the course's order and titles, which show in the links of neighbouring pages. */
    void arrange(List<String> newOrder, Map<String, String> newTitles) {
        if (!newOrder.equals(order)) {
            byName.values().forEach(Job::renderAgain);
        }
        order = newOrder;
        for (String name : order) {
            if (!Objects.equals(titles.get(name), newTitles.get(name))) {
                renderAround(name);
            }
        }
        titles = newTitles;
    }

    private void renderAround(String name) {
        int at = order.indexOf(name);
        for (String page : order.subList(Math.max(0, at - 1), Math.min(order.size(), at + 2))) {
            if (byName.containsKey(page)) {
                byName.get(page).renderAgain();
            }
        }
    }
}

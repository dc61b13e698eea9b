package org.sampler.report.course;

import java.util.List;
import org.sampler.report.check.Outcome;
import org.sampler.report.page.Pages;
import org.sampler.report.run.Pace;
import org.sampler.syntax.ProblemException;

/** Renders pages and throws them away. On a cold JVM, a preview's first saves would take several times as long. */
record WarmUp(Pages pages, List<Outcome> outcomes) implements Runnable {
    private static final int MOST_PAGES = 60;
    private static final int MOST_SECONDS = 8;

    @Override
    public void run() {
        Pace pace = new Pace();
        try {
            for (int i = 0; i < MOST_PAGES && !outcomes.isEmpty() && pace.seconds() < MOST_SECONDS; i++) {
                Outcome outcome = outcomes.get(i % outcomes.size());
                pages.check(outcome.run().experiment());
                pages.experiment(outcome);
            }
        } catch (ProblemException editedMeanwhile) {
            // The rebuild reports it.
        }
    }
}

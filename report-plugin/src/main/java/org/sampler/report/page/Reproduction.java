package org.sampler.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sampler.model.StepResult;
import org.sampler.random.SampleKind;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Generator;
import org.sampler.report.experiment.Statement;
import org.sampler.report.figure.Phrases;
import org.sampler.report.run.Exports;
import org.sampler.report.run.Run;
import org.sampler.report.script.RScript;

/** The last section of a page: all that a reader needs to get the same numbers. */
final class Reproduction {
    private final Run run;
    private final Experiment experiment;
    private final Draft draft;
    private final Fragments fragments;
    private final List<String> downloads = new ArrayList<>();

    Reproduction(Run run, Draft draft) {
        this.run = run;
        this.experiment = run.experiment();
        this.draft = draft;
        this.fragments = draft.fragments();
    }

    String source() {
        Optional<String> script = RScript.of(run);
        offer(experiment.name() + ".properties", experiment.text(), "the experiment");
        script.ifPresent(text -> offer(experiment.name() + ".R", text, "the same computation in base R"));
        if (script.isPresent()) {
            offerAll(Exports.data(experiment), "data that the script reads");
        }
        offerAll(Exports.csv(run), "the draws of a step");
        downloads.add(item(Summary.FILE, "counts and checks, for programs"));
        return stream() + steps() + "\n\n" + String.join("\n", downloads)
                + folded("The experiment", "properties", experiment.text())
                + script.map(text -> folded("The same experiment in R", "r", text))
                        .orElse("");
    }

    private String stream() {
        if (run.seeds().isEmpty()) {
            return "This experiment draws no random numbers.";
        }
        boolean likeR = experiment.generator() == Generator.R;
        String seeds = run.seeds().stream()
                .map(seed -> likeR ? "`set.seed(" + seed + ")`" : "seed " + seed)
                .collect(Collectors.joining(", then "));
        String sample =
                experiment.sampleKind() == SampleKind.ROUNDING ? " `sample()` draws as it did before R 3.6." : "";
        return (likeR
                        ? "The generator is `r`: the random numbers are those of R after "
                        : "The generator is `fast`, with ")
                + seeds + "." + sample;
    }

    private String steps() {
        List<List<String>> rows = new ArrayList<>();
        for (Statement.Step step : experiment.steps()) {
            StepResult result = run.result(step);
            if (result.proposals() > 0) {
                rows.add(List.of(
                        fragments.code(step.name()),
                        step.method().word(),
                        Phrases.grouped(result.proposals()),
                        Phrases.grouped(result.accepted()),
                        Steps.rate(result)));
            }
        }
        return rows.isEmpty()
                ? ""
                : Table.of(List.of("Step", "Method", "Proposals", "Accepted", "Rate"), 2, rows)
                        .source();
    }

    private void offerAll(Map<String, String> files, String what) {
        files.forEach((file, text) -> offer(file, text, what));
    }

    private void offer(String file, String text, String what) {
        draft.addFile(file, text, draft.start());
        downloads.add(item(file, what));
    }

    private String item(String file, String what) {
        return "- " + fragments.link(fragments.literal(file), Escapes.url(file), Escapes.url(file)) + ": " + what;
    }

    private String folded(String summary, String language, String code) {
        String label = "<summary>" + summary + "</summary>";
        return fragments.block("<details markdown=\"1\">\n" + label, "<details>" + label)
                + fragments.listing(language, code)
                + fragments.block("</details>", "</details>");
    }
}

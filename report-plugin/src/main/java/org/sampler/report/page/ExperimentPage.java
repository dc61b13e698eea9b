package org.sampler.report.page;

import freemarker.template.TemplateModelException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.expression.Evaluator;
import org.sampler.expression.Vector;
import org.sampler.report.check.CheckResult;
import org.sampler.report.check.Outcome;
import org.sampler.report.check.Verdict;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Statement;
import org.sampler.report.figure.Figures;
import org.sampler.report.figure.Phrases;
import org.sampler.report.figure.Picture;
import org.sampler.report.run.Run;
import org.sampler.syntax.Expr;

/** The source of an experiment's page: its heading, its prose, and whatever the prose leaves out. */
final class ExperimentPage implements Results {
    private static final String ALL_CHECKS = "all-checks";
    private static final Pattern ADDRESS = Pattern.compile("https?://[\\w.~:/?#@!&+,;=%-]*[\\w/]");

    private final Outcome outcome;
    private final Run run;
    private final Experiment experiment;
    private final Draft draft;
    private final Fragments fragments;
    private final Gallery gallery;
    private final Map<String, String> checkOfSpread = new HashMap<>();
    private boolean checksPlaced;

    ExperimentPage(Outcome outcome, Draft draft) {
        this.outcome = outcome;
        this.run = outcome.run();
        this.experiment = run.experiment();
        this.draft = draft;
        this.fragments = draft.fragments();
        this.gallery = new Gallery(draft);
    }

    String source(Optional<Prose> prose) {
        Figures.draw(run).forEach(gallery::add);
        for (CheckResult result : outcome.checks()) {
            if (!result.spreads().isEmpty()) {
                Picture spread = Figures.spread(result.check().name(), result.spreads());
                checkOfSpread.put(spread.name(), result.check().name());
                gallery.add(spread);
            }
        }
        String written = prose.map(text -> new Templates(draft).run(text, Macros.of(experiment, this, fragments)))
                .orElseGet(() -> new AutomaticProse(run, gallery, fragments).source());
        Titled titled = Titled.of(written, fragments.label(experiment.title().strip()));
        String figures = gallery.placeRest(name -> !checkOfSpread.containsKey(name));
        String checks = checksPlaced || outcome.checks().isEmpty() ? "" : checks(List.of());
        return titled.heading(experiment.description(), fragments)
                + byline()
                + titled.body()
                + section("Figures", figures)
                + section("Checks", checks)
                + section("Reproduce this page", new Reproduction(run, draft).source());
    }

    private static String section(String heading, String source) {
        return source.isEmpty() ? "" : "\n\n## " + heading + "\n\n" + source;
    }

    private String byline() {
        Verdict verdict = outcome.verdict();
        String status =
                fragments.inline(verdict.word(), "**" + Words.badge(verdict) + "**", Words.badgeInHtml(verdict));
        if (!outcome.checks().isEmpty()) {
            long failed = outcome.failedChecks();
            long numbers = outcome.numbersCompared();
            String checks = Phrases.count(outcome.checks().size(), "check");
            String tally = failed > 0
                    ? failed + " of " + checks + " failed"
                    : Phrases.count(numbers, "number") + " in " + checks;
            status += " " + fragments.link(tally, "#" + ALL_CHECKS, "#" + ALL_CHECKS);
        }
        if (!run.seeds().isEmpty()) {
            status += " · seed\u00A0" + run.seeds().get(0) + " · generator\u00A0"
                    + fragments.code(Words.lower(experiment.generator()));
        }
        String credit = experiment.source().isEmpty() ? "" : "\n\nSource: " + withLinks(experiment.source());
        return fragments.within("div", "class=\"byline\"", status + credit);
    }

    private String withLinks(String label) {
        Matcher address = ADDRESS.matcher(label);
        if (!address.find()) {
            return fragments.label(label);
        }
        String url = address.group();
        return fragments.label(label.substring(0, address.start()))
                + fragments.link(fragments.literal(url), url, url)
                + fragments.label(label.substring(address.end()));
    }

    @Override
    public boolean known() {
        return true;
    }

    @Override
    public Vector evaluate(Expr expression) {
        return new Evaluator(null).vector(expression, run.environment());
    }

    @Override
    public String figure(String name, String caption) throws TemplateModelException {
        return gallery.place(name, caption);
    }

    @Override
    public String reference(String figure) throws TemplateModelException {
        return gallery.reference(figure);
    }

    @Override
    public String checks(List<String> names) {
        List<CheckResult> chosen = outcome.checks().stream()
                .filter(result ->
                        names.isEmpty() || names.contains(result.check().name()))
                .toList();
        String source = ChecksTable.of(chosen, fragments)
                + gallery.placeRest(figure -> checkOfSpread.containsKey(figure)
                        && (names.isEmpty() || names.contains(checkOfSpread.get(figure))));
        if (checksPlaced || !names.isEmpty()) {
            return source;
        }
        checksPlaced = true;
        return draft.anchored("div", ALL_CHECKS, "", source);
    }

    @Override
    public String counts(Statement.Step step) {
        return Steps.counts(run.result(step));
    }
}

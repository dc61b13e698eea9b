package org.sampler.report.page;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sampler.math.Decimals;
import org.sampler.model.StepResult;
import org.sampler.report.check.CheckResult;
import org.sampler.report.check.Comparison;
import org.sampler.report.check.Outcome;
import org.sampler.report.check.Verdict;
import org.sampler.report.experiment.Check;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Statement;
import org.sampler.report.run.Run;
import org.sampler.syntax.Deparser;

/** A page's results for programs. It names no version of ours, so that an upgrade causes no diff. */
final class ResultsJson {
    private static final int FORMAT = 1;

    private ResultsJson() {}

    static String write(Summary summary, @Nullable Outcome outcome) {
        var text = new StringWriter();
        try (var json = new JsonWriter(text)) {
            json.setIndent("  ");
            json.beginObject().name("format").value(FORMAT);
            json.name("name").value(summary.name());
            json.name("title").value(summary.title());
            json.name("description").value(summary.description());
            if (outcome != null) {
                json.name("verdict").value(outcome.verdict().word());
                writeRun(outcome.run(), json);
                json.name("checks").beginArray();
                for (CheckResult result : outcome.checks()) {
                    writeCheck(result, json);
                }
                json.endArray();
            }
            writeTexts(summary.anchors(), json.name("anchors"));
            json.endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    private static void writeRun(Run run, JsonWriter json) throws IOException {
        Experiment experiment = run.experiment();
        json.name("source").value(experiment.source());
        json.name("generator").value(Words.lower(experiment.generator()));
        json.name("sample-kind").value(Words.lower(experiment.sampleKind()));
        json.name("seed").value(run.seeds().isEmpty() ? null : run.seeds().get(0));
        json.name("seeds").beginArray();
        for (int seed : run.seeds()) {
            json.value(seed);
        }
        json.endArray().name("steps").beginArray();
        for (Statement.Step step : experiment.steps()) {
            StepResult result = run.result(step);
            json.beginObject().name("name").value(step.name());
            json.name("method").value(step.method().word());
            json.name("proposals").value(result.proposals());
            json.name("accepted").value(result.accepted()).endObject();
        }
        json.endArray();
    }

    private static void writeCheck(CheckResult result, JsonWriter json) throws IOException {
        Check check = result.check();
        json.beginObject().name("name").value(check.name());
        json.name("expression").value(Deparser.toR(check.value()));
        json.name("verdict").value(result.verdict().word());
        json.name("rule").value(result.rule());
        json.name("count").value(result.count());
        json.name("numbers").beginArray();
        for (Comparison number : result.numbers()) {
            json.beginObject();
            json.name(check.claim() instanceof Check.Published ? "published" : "expected")
                    .value(number.wanted());
            json.name("computed").value(number.computed());
            json.name("value").jsonValue(Double.isFinite(number.value()) ? Decimals.exact(number.value()) : "null");
            json.name("agrees").value(number.agrees()).endObject();
        }
        writeTexts(result.explanation(), json.endArray().name("explanation"));
        json.endObject();
    }

    private static void writeTexts(List<String> texts, JsonWriter json) throws IOException {
        json.beginArray();
        for (String text : texts) {
            json.value(text);
        }
        json.endArray();
    }

    static Optional<Summary> read(String text) {
        try {
            JsonObject json = JsonParser.parseString(text).getAsJsonObject();
            if (field(json, "format").getAsInt() != FORMAT) {
                return Optional.empty();
            }

            return Optional.of(new Summary(
                    field(json, "name").getAsString(),
                    field(json, "title").getAsString(),
                    field(json, "description").getAsString(),
                    json.has("verdict")
                            ? Verdict.valueOf(
                                    field(json, "verdict").getAsString().toUpperCase(Locale.ROOT))
                            : null,
                    field(json, "anchors").getAsJsonArray().asList().stream()
                            .map(JsonElement::getAsString)
                            .toList()));
        } catch (JsonParseException
                | IllegalStateException
                | IllegalArgumentException
                | UnsupportedOperationException e) {
            return Optional.empty();
        }
    }

    private static JsonElement field(JsonObject json, String name) {
        return Optional.ofNullable(json.get(name)).orElseThrow(() -> new JsonParseException("no " + name));
    }
}

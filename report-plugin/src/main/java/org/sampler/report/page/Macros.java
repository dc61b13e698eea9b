package org.sampler.report.page;

import freemarker.template.TemplateModelException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sampler.math.Decimals;
import org.sampler.report.experiment.Check;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Statement;
import org.sampler.report.figure.Phrases;

/** The functions and macros with which prose places an experiment's values, tables and figures. */
final class Macros {
    private final Experiment experiment;
    private final Results results;
    private final Fragments fragments;
    private final Values values;
    private final Map<String, Object> all = new TreeMap<>();

    private Macros(Experiment experiment, Results results, Fragments fragments) {
        this.experiment = experiment;
        this.results = results;
        this.fragments = fragments;
        this.values = new Values(experiment, results);
    }

    static Map<String, Object> of(Experiment experiment, Results results, Fragments fragments) {
        var macros = new Macros(experiment, results, fragments);
        macros.defineFunctions();
        macros.defineMacros();
        return macros.all;
    }

    private void defineFunctions() {
        function("value", "(\"mean(x)\", 3)", this::value, "expression", "digits");
        function("fixed", "(\"mean(x)\", 2)", this::fixed, "expression", "decimals");
        function(
                "estimate", "(\"x\")", given -> values.mean(given.text("draws")).text(), "draws");
        function("number", "(\"mean(x)\")", given -> real(values.number(given.text("expression"))), "expression");
        function("numbers", "(\"1:3\")", this::numbers, "expression");
        function("count", "(\"s$n.proposals\")", this::count, "expression");
        function("ref", "(\"posterior\")", given -> results.reference(given.text("figure")), "figure");
    }

    private void defineMacros() {
        var tables = new TableMacros(values, fragments);
        macro("table", " columns={\"x\": \"head(x)\"}/>", tables::table, "columns", "digits", "numbered");
        macro("estimates", "><@row mean=\"x\">Mean</@row></@estimates>", tables::estimates);
        macro("row", " mean=\"x\" exact=\"1/2\">Mean</@row>", tables::row, "mean", "value", "error", "exact");
        macro("figure", " name=\"posterior\"/>", given -> results.figure(given.text("name"), given.body()), "name");
        macro("checks", " names=[\"mean\", \"sd\"]/>", this::checks, "names");
        macro("step", " name=\"joint\"/>", this::step, "name");
        macro("definition", " name=\"prior\"/>", this::definition, "name");
    }

    private void function(String name, String example, Arguments.Function function, String... parameters) {
        all.put(name, Arguments.function(name + example, List.of(parameters), function));
    }

    private void macro(String name, String example, Arguments.Macro macro, String... parameters) {
        all.put(name, Arguments.macro("<@" + name + example, List.of(parameters), macro));
    }

    private String value(Arguments given) throws TemplateModelException {
        int digits = given.whole("digits", Decimals.R_DIGITS, 1, 17);
        return String.join(", ", Numbers.column(values.shown(given.text("expression")), digits));
    }

    private String fixed(Arguments given) throws TemplateModelException {
        int decimals = given.whole("decimals", 0, 0, 20);
        return Arrays.stream(values.shown(given.text("expression")).toArray())
                .mapToObj(x -> Numbers.fixed(x, decimals))
                .collect(Collectors.joining(", "));
    }

    private String count(Arguments given) throws TemplateModelException {
        double count = values.number(given.text("expression"));
        return Math.abs(count) < 1e15 ? Phrases.grouped(Math.round(count)) : Decimals.format(count);
    }

    private Object numbers(Arguments given) throws TemplateModelException {
        return real(Arrays.stream(values.shown(given.text("expression")).toArray())
                .boxed()
                .toList());
    }

    /** A result on which the rest of the template may depend. */
    private Object real(Object result) {
        if (!results.known()) {
            throw new Rehearsal.Over();
        }
        return result;
    }

    private String checks(Arguments given) throws TemplateModelException {
        List<String> names = given.has("names") ? given.texts("names") : List.of();
        List<String> known = experiment.checks().stream().map(Check::name).toList();
        for (String name : names) {
            Arguments.among("check", name, known);
        }
        return results.checks(names);
    }

    private String step(Arguments given) throws TemplateModelException {
        List<Statement.Step> steps = experiment.steps();
        List<String> names = steps.stream().map(Statement::name).toList();
        Statement.Step step = steps.get(names.indexOf(given.nameAmong("step", names)));
        return Steps.listing(experiment, step, fragments)
                + fragments.within("div", "class=\"note\"", results.counts(step));
    }

    private String definition(Arguments given) throws TemplateModelException {
        List<Statement> lets = experiment.statements().stream()
                .filter(Statement.Let.class::isInstance)
                .toList();
        List<String> names = lets.stream().map(Statement::name).toList();
        return Steps.listing(experiment, lets.get(names.indexOf(given.nameAmong("let", names))), fragments);
    }
}

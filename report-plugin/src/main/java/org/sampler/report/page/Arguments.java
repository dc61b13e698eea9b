package org.sampler.report.page;

import freemarker.template.TemplateBooleanModel;
import freemarker.template.TemplateDirectiveBody;
import freemarker.template.TemplateDirectiveModel;
import freemarker.template.TemplateException;
import freemarker.template.TemplateHashModelEx2;
import freemarker.template.TemplateMethodModelEx;
import freemarker.template.TemplateModelException;
import freemarker.template.TemplateNumberModel;
import freemarker.template.TemplateScalarModel;
import freemarker.template.TemplateSequenceModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sampler.syntax.Suggestions;

/** What prose passes to one of our macros or functions. Every complaint shows how it is meant to be called. */
final class Arguments {
    interface Macro {
        /** The source that takes the call's place. */
        String expand(Arguments arguments) throws TemplateException, IOException;
    }

    interface Function {
        Object apply(Arguments arguments) throws TemplateModelException;
    }

    private final String usage;
    private final Map<String, Object> values = new TreeMap<>();
    private final @Nullable TemplateDirectiveBody body;

    private Arguments(String usage, @Nullable TemplateDirectiveBody body) {
        this.usage = usage;
        this.body = body;
    }

    static TemplateDirectiveModel macro(String usage, List<String> parameters, Macro macro) {
        return (environment, given, loopVariables, body) -> {
            var arguments = new Arguments(usage, body);
            for (Map.Entry<?, ?> argument : ((Map<?, ?>) given).entrySet()) {
                arguments.put((String) argument.getKey(), argument.getValue());
            }
            for (String name : arguments.values.keySet()) {
                if (!parameters.contains(name)) {
                    throw arguments.mistake(
                            "unknown argument '" + name + "'" + Suggestions.didYouMean(name, parameters));
                }
            }
            environment.getOut().write(macro.expand(arguments));
        };
    }

    static TemplateMethodModelEx function(String usage, List<String> parameters, Function function) {
        return given -> {
            var arguments = new Arguments(usage, null);
            if (given.size() > parameters.size()) {
                throw arguments.mistake("too many arguments");
            }
            for (int i = 0; i < given.size(); i++) {
                arguments.put(parameters.get(i), given.get(i));
            }
            return function.apply(arguments);
        };
    }

    /** FreeMarker passes null for a word that is not in quotes. */
    private void put(String name, @Nullable Object value) throws TemplateModelException {
        if (value == null) {
            throw mistake("'" + name + "' must be in quotes");
        }
        values.put(name, value);
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    String text(String name) throws TemplateModelException {
        return textOf(name, values.get(name));
    }

    /** The argument "name", which must be one of these. */
    String nameAmong(String kind, Collection<String> known) throws TemplateModelException {
        return among(kind, text("name"), known);
    }

    static String among(String kind, String name, Collection<String> known) throws TemplateModelException {
        if (known.contains(name)) {
            return name;
        }
        String suggestion = Suggestions.didYouMean(name, known);
        String all = known.isEmpty() ? "; it has none" : "; it has " + String.join(", ", known);
        throw new TemplateModelException(
                "the experiment has no " + kind + " '" + name + "'" + (suggestion.isEmpty() ? all : suggestion));
    }

    int whole(String name, int absent, int least, int most) throws TemplateModelException {
        if (!has(name)) {
            return absent;
        }
        double number = values.get(name) instanceof TemplateNumberModel model
                ? model.getAsNumber().doubleValue()
                : Double.NaN;
        if (!(number >= least && number <= most && number == Math.rint(number))) {
            throw mistake("'" + name + "' must be a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    boolean flag(String name) throws TemplateModelException {
        if (values.getOrDefault(name, TemplateBooleanModel.FALSE) instanceof TemplateBooleanModel flag) {
            return flag.getAsBoolean();
        }
        throw mistake("'" + name + "' must be true or false");
    }

    List<String> texts(String name) throws TemplateModelException {
        if (!(values.get(name) instanceof TemplateSequenceModel sequence) || sequence.size() == 0) {
            throw mistake("'" + name + "' must be a list");
        }
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < sequence.size(); i++) {
            texts.add(textOf(name, sequence.get(i)));
        }
        return texts;
    }

    Map<String, String> pairs(String name) throws TemplateModelException {
        if (!(values.get(name) instanceof TemplateHashModelEx2 hash) || hash.isEmpty()) {
            throw mistake("'" + name + "' must pair headers with expressions");
        }
        Map<String, String> pairs = new LinkedHashMap<>();
        for (var each = hash.keyValuePairIterator(); each.hasNext(); ) {
            var pair = each.next();
            pairs.put(textOf(name, pair.getKey()), textOf(name, pair.getValue()));
        }
        return pairs;
    }

    /** What stands between the macro's tags. */
    String body() throws TemplateException, IOException {
        var text = new BoundedWriter(BoundedWriter.PROSE);
        if (body != null) {
            body.render(text);
        }
        return text.toString().strip();
    }

    TemplateModelException mistake(String cause) {
        return new TemplateModelException(cause + (cause.endsWith("?") ? " Write " : "; write ") + usage);
    }

    private String textOf(String name, @Nullable Object value) throws TemplateModelException {
        if (value instanceof TemplateScalarModel text) {
            return text.getAsString();
        }
        throw mistake("'" + name + (has(name) ? "' must be in quotes" : "' is missing"));
    }
}

package org.sampler.report.page;

import freemarker.cache.TemplateLoader;
import freemarker.core.Environment;
import freemarker.core.HTMLOutputFormat;
import freemarker.core.ParseException;
import freemarker.core.TemplateClassResolver;
import freemarker.core.TemplateNumberFormat;
import freemarker.core.TemplateNumberFormatFactory;
import freemarker.template.Configuration;
import freemarker.template.Template;
import freemarker.template.TemplateDirectiveModel;
import freemarker.template.TemplateException;
import freemarker.template.TemplateModelException;
import freemarker.template.TemplateNumberModel;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SimpleTimeZone;
import java.util.TreeMap;
import org.sampler.math.Decimals;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/** Runs one page's FreeMarker templates in the {@link Sandbox}, and reports their mistakes to its draft. */
final class Templates {
    /** Loops and includes may run over this many characters of template, and no fewer than 200 each time. */
    private static final int BUDGET = 2_000_000;

    private static final int LEAST_CHARGE = 200;
    private static final String FOLDER = "folder";
    private static final Configuration EXACT = configuration(false);
    private static final Configuration LAYOUT = configuration(true);

    static {
        LAYOUT.setOutputFormat(HTMLOutputFormat.INSTANCE);
    }

    private final Draft draft;
    private int spent;

    Templates(Draft draft) {
        this.draft = draft;
    }

    /** A template that escapes what it prints, includes nothing, and can be shared between threads. */
    static Template layout(Prose prose) {
        return parse(prose, LAYOUT);
    }

    /** The place in a template that is running on this thread. */
    static Position here() {
        return position(new TemplateModelException(""));
    }

    String run(Prose prose, Map<String, Object> names) {
        Configuration configuration = configuration(true);
        configuration.setTemplateLoader(new Includes());
        draft.addSource(prose);
        RMarkdown.refuseHeader(prose, draft);
        return run(parse(prose, configuration), names, BoundedWriter.PROSE);
    }

    String run(Template template, Map<String, Object> names, int limit) {
        var model = new TreeMap<>(names);
        model.put(Sandbox.METER, (TemplateDirectiveModel) (env, parameters, unused, body) ->
                charge(((TemplateNumberModel) Objects.requireNonNull(parameters.get("characters")))
                        .getAsNumber()
                        .intValue()));
        var output = new BoundedWriter(limit);
        try {
            Environment environment = template.createProcessingEnvironment(Models.wrap(model), output);
            environment.setTemplateExceptionHandler((error, env, out) -> report(error, names));
            environment.setCustomAttribute(FOLDER, draft.folder());
            environment.process();
        } catch (TemplateException error) {
            report(error, names);
        } catch (StackOverflowError e) {
            throw tooDeep(draft.start());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        draft.failOnProblems();
        return output.toString();
    }

    private void charge(int characters) {
        spent += Math.max(characters, LEAST_CHARGE);
        if (characters < 0 || characters > BUDGET || spent > BUDGET) {
            throw new ProblemException(
                    here(), "the template repeats too much; its loops and includes may run 10,000 times at most");
        }
    }

    private void report(TemplateException error, Map<String, Object> names) {
        if (error.getCause() instanceof ProblemException refused) {
            throw refused;
        }
        draft.report(position(error), TemplateErrors.of(error, names.keySet()));
    }

    private static Position position(TemplateException error) {
        String file = Objects.requireNonNullElse(error.getTemplateSourceName(), "");
        // FreeMarker knows an included part only by the name it was asked for.
        Environment environment = error.getEnvironment();
        boolean included = !file.equals(environment.getMainTemplate().getSourceName());
        return new Position(
                included && environment.getCustomAttribute(FOLDER) instanceof Folder folder ? folder.shown(file) : file,
                Objects.requireNonNullElse(error.getLineNumber(), 1),
                Objects.requireNonNullElse(error.getColumnNumber(), 1));
    }

    private static Template parse(Prose prose, Configuration configuration) {
        try {
            String admitted = Sandbox.admit(prose, EXACT);
            return new Template(null, prose.file(), new StringReader(admitted), configuration);
        } catch (ParseException e) {
            throw new ProblemException(
                    new Position(prose.file(), e.getLineNumber(), e.getColumnNumber()),
                    TemplateErrors.ofSyntax(e.getEditorMessage()));
        } catch (StackOverflowError e) {
            throw tooDeep(prose.at(0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ProblemException tooDeep(Position at) {
        return new ProblemException(at, "the page nests too deeply; check that no file includes itself");
    }

    private static Configuration configuration(boolean stripWhitespace) {
        var configuration = new Configuration(Configuration.VERSION_2_3_34);
        configuration.setTagSyntax(Configuration.ANGLE_BRACKET_TAG_SYNTAX);
        configuration.setInterpolationSyntax(Configuration.SQUARE_BRACKET_INTERPOLATION_SYNTAX);
        configuration.setNamingConvention(Configuration.LEGACY_NAMING_CONVENTION);
        configuration.setWhitespaceStripping(stripWhitespace);
        configuration.setTabSize(1);
        configuration.setLocale(Locale.US);
        configuration.setTimeZone(new SimpleTimeZone(0, "UTC"));
        configuration.setDefaultEncoding("UTF-8");
        configuration.setLocalizedLookup(false);
        configuration.setRecognizeStandardFileExtensions(false);
        configuration.setLogTemplateExceptions(false);
        configuration.setBooleanFormat("TRUE,FALSE");
        configuration.setCustomNumberFormats(Map.of("r", new NumbersAsInR()));
        configuration.setNumberFormat("@r");
        configuration.setObjectWrapper(Models::wrap);
        configuration.setNewBuiltinClassResolver(TemplateClassResolver.ALLOWS_NOTHING_RESOLVER);
        return configuration;
    }

    /** Loads parts from the experiments folder. */
    private final class Includes implements TemplateLoader {
        @Override
        public Object findTemplateSource(String name) {
            var part = new Prose(draft.folder().shown(name), draft.folder().text(name, here()));
            draft.addSource(part);
            return Sandbox.meter(part.text().length()) + Sandbox.admit(part, EXACT);
        }

        @Override
        public Reader getReader(Object source, String encoding) {
            return new StringReader((String) source);
        }

        @Override
        public long getLastModified(Object source) {
            return 0;
        }

        @Override
        public void closeTemplateSource(Object source) {}
    }

    private static final class NumbersAsInR extends TemplateNumberFormatFactory {
        @Override
        public TemplateNumberFormat get(String parameters, Locale locale, Environment environment) {
            return new TemplateNumberFormat() {
                @Override
                public String formatToPlainText(TemplateNumberModel number) throws TemplateModelException {
                    return Numbers.format(number.getAsNumber().doubleValue(), Decimals.R_DIGITS);
                }

                @Override
                public boolean isLocaleBound() {
                    return false;
                }

                @Override
                public String getDescription() {
                    return "as in R";
                }
            };
        }
    }
}

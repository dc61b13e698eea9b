package org.sampler.report.page;

import freemarker.template.TemplateModelException;
import java.util.List;
import org.sampler.expression.Checker;
import org.sampler.expression.Vector;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Names;
import org.sampler.report.figure.Phrases;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Parser;
import org.sampler.syntax.Problem;
import org.sampler.syntax.ProblemException;
import org.sampler.syntax.Source;

/** Evaluates the expressions that prose gives in quotes. */
final class Values {
    private static final int MOST_SHOWN = 1000;

    private final Checker names;
    private final Results results;

    Values(Experiment experiment, Results results) {
        this.names = Names.of(experiment);
        this.results = results;
    }

    Vector vector(String text) throws TemplateModelException {
        try {
            Expr expression = Parser.parse(Source.of(text));
            List<Problem> problems = names.check(expression);
            if (!problems.isEmpty()) {
                throw new ProblemException(problems);
            }
            if (names.draws(expression)) {
                throw mistake(text, "prose may not draw random numbers; draw them with let.NAME in the experiment");
            }
            return results.evaluate(expression);
        } catch (ProblemException e) {
            throw mistake(text, e.problems().get(0).message());
        }
    }

    /** A vector short enough to print. */
    Vector shown(String text) throws TemplateModelException {
        Vector vector = vector(text);
        if (vector.length() > MOST_SHOWN) {
            throw mistake(text, Phrases.count(vector.length(), "number") + " are too many to show; take their head()");
        }
        return vector;
    }

    double number(String text) throws TemplateModelException {
        Vector vector = vector(text);
        if (vector.length() != 1) {
            throw mistake(text, "one number is needed here, not " + vector.length());
        }
        return vector.get(0);
    }

    Estimate mean(String text) throws TemplateModelException {
        Vector draws = vector(text);
        if (results.known() && draws.length() < 2) {
            throw mistake(text, "a Monte Carlo error needs two draws or more; give the draws, not their mean");
        }
        return Estimate.meanOf(draws.toArray());
    }

    private static TemplateModelException mistake(String text, String cause) {
        return new TemplateModelException("in \"" + text + "\": " + cause);
    }
}

package org.sampler.report.page;

import freemarker.template.TemplateModelException;
import java.util.List;
import org.sampler.expression.Vector;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Expr;

/** What prose can ask of its experiment. The texts are a page's source. */
interface Results {
    /** Whether the experiment has run, so that values are real. */
    boolean known();

    Vector evaluate(Expr expression);

    String figure(String name, String caption) throws TemplateModelException;

    String reference(String figure) throws TemplateModelException;

    /** The table of these checks, or of all when none is named. */
    String checks(List<String> names);

    String counts(Statement.Step step);
}

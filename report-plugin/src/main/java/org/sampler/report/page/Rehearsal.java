package org.sampler.report.page;

import freemarker.template.TemplateModelException;
import java.util.List;
import org.sampler.expression.Vector;
import org.sampler.report.experiment.Experiment;
import org.sampler.report.experiment.Figure;
import org.sampler.report.experiment.Statement;
import org.sampler.syntax.Expr;

/** Stands in for the results of an experiment, so that its prose can be checked before it runs. */
record Rehearsal(Experiment experiment) implements Results {
    /** Ends a rehearsal where the prose starts to depend on a result. */
    static final class Over extends RuntimeException {
        Over() {
            super(null, null, false, false);
        }
    }

    @Override
    public boolean known() {
        return false;
    }

    @Override
    public Vector evaluate(Expr expression) {
        return Vector.of(1);
    }

    @Override
    public String figure(String name, String caption) throws TemplateModelException {
        return reference(name) + caption;
    }

    /** The names of automatic figures are not known yet. */
    @Override
    public String reference(String figure) throws TemplateModelException {
        List<String> declared = experiment.figures().stream().map(Figure::name).toList();
        return declared.isEmpty() || figure.startsWith("check-") ? "" : Arguments.among("figure", figure, declared);
    }

    @Override
    public String checks(List<String> names) {
        return "";
    }

    @Override
    public String counts(Statement.Step step) {
        return "";
    }
}

package org.sampler.report.experiment;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sampler.expression.Checker;
import org.sampler.expression.Environment;
import org.sampler.expression.Shape;
import org.sampler.model.Draw;
import org.sampler.syntax.Expr;
import org.sampler.syntax.Position;
import org.sampler.syntax.Problem;

/** Goes through an experiment from top to bottom without running it. */
final class Inspection {
    private static final String USE_LET = "; draw it in a 'let' line, and use that name here";

    private final Checker checker;
    /** Names whose own lines could not be read. Saying that they are unknown would only add noise. */
    private final Set<String> broken;

    private final Mistakes problems;
    private final Map<String, Statement> defined = new HashMap<>();
    private boolean awaitsSeed;

    private Inspection(Experiment experiment, Set<String> broken, boolean needsSeed, Mistakes problems) {
        this.checker = Names.announcing(experiment);
        this.broken = broken;
        this.problems = problems;
        this.awaitsSeed = needsSeed;
    }

    static void inspect(Experiment experiment, Set<String> broken, boolean needsSeed, Mistakes problems) {
        Inspection inspection = new Inspection(experiment, broken, needsSeed, problems);
        experiment.statements().forEach(statement -> inspection.statement(statement, experiment));
        experiment.checks().forEach(inspection::check);
        experiment.fieldsRead().forEach(inspection::field);
        inspection.fileNames(experiment);
    }

    private void statement(Statement statement, Experiment experiment) {
        if (problems.isFull()) {
            return;
        }
        if (statement instanceof Statement.Seed seed) {
            awaitsSeed = false;
            settings(seed.expressions(), seed::seed);
            return;
        }
        Statement earlier = defined.putIfAbsent(statement.name(), statement);
        if (earlier != null) {
            problems.add(
                    statement.at(),
                    "'" + statement.name() + "' is already defined at line "
                            + earlier.at().line() + "; choose another name");
            return;
        }
        if (statement instanceof Statement.Step step) {
            step(step);
        }
        List<Problem> found = Names.declare(statement, checker);
        if (statement.expressions().stream().noneMatch(this::usesBroken)) {
            problems.addAll(found);
        }
        if (awaitsSeed && Names.draws(statement, checker)) {
            awaitsSeed = false;
            boolean seededLater = experiment.statements().stream().anyMatch(Statement.Seed.class::isInstance);
            problems.add(
                    statement.at(),
                    "'" + statement.name() + "' draws random numbers, but there is no seed above it; "
                            + (seededLater ? "put a 'seed' line" : "add a line such as 'seed = 1'")
                            + " before this one, or look for a publication's seed with sampler:find-seed");
        }
    }

    private void step(Statement.Step step) {
        if (step.extent() != null) {
            settings(step.extent().settings(), step::plan);
        }
        settings(step.method().settings(), names -> step.method().spec(step.at(), names));
        Checker trial = checker.child();
        if (step.method() instanceof Method.Rejection rejection) {
            Stream.concat(rejection.draws().stream(), rejection.then().stream())
                    .filter(draw -> !defined.containsKey(draw.name()))
                    .forEach(draw -> trial.later(draw.name(), draw.value().at()));
            rejection.draws().forEach(draw -> draw(draw, trial));
            Settings.present(rejection.given()).forEach(given -> expression(given, trial));
            rejection.then().forEach(draw -> draw(draw, trial));
            return;
        }
        trial.declare("x", Shape.NUMBERS);
        for (Expr formula : step.method().formulas()) {
            if (step.method() instanceof Method.AcceptReject method && formula.equals(method.proposal())) {
                expression(formula, checker);
            } else {
                drawless(formula, trial, "a density");
            }
        }
    }

    private void draw(Draw draw, Checker trial) {
        expression(draw.value(), trial);
        trial.declare(draw.name(), Shape.NUMBERS);
    }

    private void check(Check check) {
        if (problems.isFull()
                || !check.expressions().stream()
                        .map(expression -> drawless(expression, checker, "a check"))
                        .reduce(true, Boolean::logicalAnd)) {
            return;
        }
        settings(Settings.present(check.seeds()), check::furtherSeeds);
        settings(Settings.present(check.within()), check::tolerances);
    }

    /** Checks some settings, and tries them out if they need no name from the run. */
    private void settings(List<Expr> settings, Consumer<Environment> use) {
        boolean constant = true;
        for (Expr setting : settings) {
            constant &= drawless(setting, checker, "a setting")
                    && checker.dependencies(setting).globals().isEmpty();
        }
        if (constant) {
            problems.attempt(() -> use.accept(new Environment()));
        }
    }

    private boolean drawless(Expr expression, Checker scope, String what) {
        if (!expression(expression, scope)) {
            return false;
        }
        if (scope.draws(expression)) {
            problems.add(expression.at(), what + " may not draw random numbers" + USE_LET);
            return false;
        }
        return true;
    }

    private boolean expression(Expr expression, Checker scope) {
        if (usesBroken(expression)) {
            return false;
        }
        List<Problem> found = scope.check(expression);
        problems.addAll(found);
        return found.isEmpty();
    }

    private boolean usesBroken(Expr expression) {
        return !broken.isEmpty()
                && Experiment.parts(expression)
                        .anyMatch(part -> part instanceof Expr.Name name && broken.contains(name.name()));
    }

    private void field(Expr.Field field) {
        if (field.target() instanceof Expr.Name name && defined.get(name.name()) instanceof Statement.Data data) {
            Problem problem = data.unusable().get(field.name());
            if (problem != null) {
                problems.addAll(List.of(problem));
            }
        }
    }

    /** Windows and macOS take file names that differ only in case for the same. */
    private void fileNames(Experiment experiment) {
        Map<String, String> owners = new HashMap<>();
        experiment.figures().forEach(figure -> claim(figure.name() + ".svg", figure.name(), figure.at(), owners));
        for (Statement statement : experiment.statements()) {
            if (statement instanceof Statement.Data data) {
                claim(data.file(), "the data " + data.file(), data.at(), owners);
            } else if (statement instanceof Statement.Step step && step.export()) {
                claim(step.name() + ".csv", step.name(), step.at(), owners);
            }
        }
    }

    private void claim(String file, String owner, Position at, Map<String, String> owners) {
        String other = owners.putIfAbsent(file.toLowerCase(Locale.ROOT), owner);
        if (other != null && !other.equals(owner)) {
            problems.add(at, "'" + owner + "' and '" + other + "' would both be published as " + file + "; rename one");
        }
    }
}

package org.sampler.report.script;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.expression.Environment;
import org.sampler.expression.Function;
import org.sampler.report.experiment.Method;
import org.sampler.report.experiment.Statement;
import org.sampler.report.run.Run;
import org.sampler.syntax.Deparser;
import org.sampler.syntax.Expr;

/**
 * The text of a script. Templates are written as if the author had defined nothing: the script's own variables are
 * renamed, and R's functions qualified, where the author's names would clash with them.
 */
final class Code {
    private static final Set<String> OWN = Set.of(
            "report",
            "kept",
            "trials",
            "n.proposals",
            "n.accepted",
            "size",
            "chosen",
            "target",
            "proposal.density",
            "bound",
            "log.bound",
            "u");

    /** A comment, a string, a place for an argument, or a name that is neither a field's nor an argument's. */
    private static final Pattern PART =
            Pattern.compile("#.*|\"[^\"]*\"|%s|(?<![$:\\w.])([a-zA-Z][\\w.]*+)(?! = )(\\(?)");

    private final StringBuilder text = new StringBuilder();
    private final Set<String> taken = new HashSet<>();
    private final Environment defined;
    private int depth;

    Code(Run run) {
        defined = run.environment();
        for (Statement statement : run.experiment().statements()) {
            taken.add(statement.name());
            statement.expressions().forEach(expression -> taken.addAll(names(expression)));
            if (statement instanceof Statement.Step step && step.method() instanceof Method.Rejection rejection) {
                rejection.variables().forEach(taken::add);
            }
        }
        run.experiment().checks().forEach(check -> taken.addAll(names(check.value())));
    }

    /** Every name that an expression mentions. */
    static Set<String> names(Expr expression) {
        Set<String> names = new HashSet<>();
        if (expression instanceof Expr.Name name) {
            names.add(name.name());
        }
        expression.children().forEach(child -> names.addAll(names(child)));
        return names;
    }

    /** An expression in R, where an assignment would otherwise outlive the braces around it. */
    String expression(Expr expression) {
        return assigns(expression) ? fill("local(%s)", Deparser.toR(expression)) : Deparser.toR(expression);
    }

    private static boolean assigns(Expr expression) {
        return expression instanceof Expr.Assign
                || (!(expression instanceof Expr.Lambda)
                        && expression.children().stream().anyMatch(Code::assigns));
    }

    /** The template with an argument, unchanged, in place of each {@code %s}. */
    String fill(String template, String... arguments) {
        Iterator<String> next = List.of(arguments).iterator();
        return PART.matcher(template)
                .replaceAll(part -> Matcher.quoteReplacement(
                        part.group(1) != null
                                ? safe(part.group(1), !part.group(2).isEmpty()) + part.group(2)
                                : part.group().equals("%s") ? next.next() : part.group()));
    }

    private String safe(String word, boolean called) {
        if (OWN.contains(word)) {
            String name = word;
            while (taken.contains(name)) {
                name += "_";
            }
            return name;
        }
        if (!called || !isAuthorsFunction(word)) {
            return word;
        }
        return switch (word) {
            case "runif" -> "stats::runif";
            case "head", "read.csv" -> "utils::" + word;
            default -> "base::" + word;
        };
    }

    boolean isAuthorsFunction(String name) {
        return taken.contains(name) && defined.find(name).orElse(null) instanceof Function;
    }

    /** Adds a line, indented by the braces that templates have opened. */
    void line(String template, String... arguments) {
        depth -= template.startsWith("}") ? 1 : 0;
        text.append("  ".repeat(depth)).append(fill(template, arguments)).append('\n');
        depth += template.endsWith("{") ? 1 : 0;
    }

    /** Nothing in the words can end the comment. */
    void comment(String words) {
        line(
                "%s",
                "# " + words.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ").strip());
    }

    /** Starts a new paragraph, unless one has just started. */
    void gap() {
        if (text.lastIndexOf("\n\n") != text.length() - 2) {
            text.append('\n');
        }
    }

    @Override
    public String toString() {
        return text.toString().stripTrailing() + "\n";
    }
}
